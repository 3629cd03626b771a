import { Game, isFlying, offer, removePiece, type Ship, wording } from '../../core/index.js';
import { distanceBetween, type Point, RANGE_BAND, seenFrom } from '../../geometry/index.js';
import type { GameView } from '../../view/types.js';
import type { Errand, Leg } from '../hints.js';
import { holds, pilotOf, type Siting } from '../../play/index.js';
import {
  addToTally,
  aloud,
  askSide,
  attackable,
  beforeForces,
  beyond,
  built,
  carries,
  cleared,
  clearOf,
  corner,
  CORNERS,
  costsOnTable,
  demand,
  deploy,
  destroyAll,
  destroyed,
  EDGES,
  isMarked,
  middleOf,
  mission,
  near,
  obstacleSet,
  piecesOf,
  piecesSeen,
  placeObstacles,
  placeShips,
  placeTokens,
  preset,
  prize,
  SATELLITE,
  script,
  shipsOf,
  shipsSeen,
  side,
  site,
  slot,
  squadOf,
  times,
  visit,
} from '../kit/index.js';
import type { PieceKind, Site, SquadSlot, Task } from '../mission.js';

const PROJECTOR: PieceKind = { ...SATELLITE, obstacle: 'asteroid', side: 'rebel', stats: { agility: 1, hull: 4 } };
const GROUPS = ['group-1', 'group-2'];
const SECOND_GROUP_IN_ROUND = 3;

const SITES = {
  satellites: site('Satellites, one in each corner.', ...CORNERS.map((name) => corner(name, 1))),
  asteroids: site('Asteroids, beyond Range 2 of satellites and of each other.', ...EDGES.map((edge) => near(edge, 3))),
  rebel: site('The first Rebel group, with a ship at each edge.', near('bottom', 1), near('top', 1)),
  scum: site('Scum ships.', beyond(3)),
  'second-group': site('The second Rebel group, with a ship at each edge.', near('left', 1), near('right', 1)),
};

const BOSSK = 'bossk marksmanship outlawtech engineupgrade houndstooth';
const WINGMEN = times(2, 'blacksunace');

const isBosskOrPup = (ship: Ship): boolean => ['bossk', 'nashtahpuppilot'].includes(pilotOf(ship)?.xws ?? '');

const emptyCorners = (game: Game): Siting => ({
  zone: SITES.satellites.zone.filter((region) => !piecesOf(game, PROJECTOR).some(({ pose }) => holds(region, [pose]))),
});

const chooseGroup: Task = (game) =>
  askSide(
    game,
    'rebel',
    aloud(wording('choose-first-group', 'Choose the group that starts in play')),
    GROUPS.map((group) => offer(group, group.replace('-', ' '), () => void (game.state.notes.first = group))),
  );

/** The last ship of a group must go to an edge that the others have left empty. */
const atBothEdges =
  ({ zone }: Site) =>
  (game: Game, ship: Ship): Siting => {
    const mates = shipsOf(game, 'rebel').filter(
      (other) => other !== ship && GROUPS.some((group) => isMarked(ship, group) && isMarked(other, group)),
    );
    const empty = zone.filter((region) => !mates.some((mate) => isFlying(mate) && holds(region, [mate.pose])));
    return { zone: empty.length > 0 && !mates.some(({ status }) => status === 'reserve') ? empty : zone };
  };

const fillsBothEdges = demand(
  'A group needs at least 2 ships, one for each edge, and a docked ship does not count',
  (entries) => costsOnTable(entries).length >= 2,
);

const group = (role: string, ...lines: string[]): SquadSlot =>
  slot(75, squadOf('rebel', ...lines), { role, demands: [fillsBothEdges] });

/** The corners of the Scum's zone. */
const RAIDS_FROM = [
  { x: 350, y: 350 },
  { x: 580, y: 580 },
  { x: 580, y: 335 },
  { x: 335, y: 580 },
];

const farCornerOf = ({ x, y }: Point): Point => ({ x: x < 457 ? 0 : 914, y: y < 457 ? 0 : 914 });

/** The Scum cannot win a fight, so they scatter: each ship makes for the nearest satellite that no other is after. */
function raids(view: GameView): (Errand | undefined)[] {
  const satellites = piecesSeen(view, PROJECTOR.kind);
  const pairs = shipsSeen(view, 'scum')
    .flatMap((ship) => satellites.map((satellite) => ({ ship, satellite })))
    .sort((a, b) => distanceBetween(a.ship.pose, a.satellite.pose) - distanceBetween(b.ship.pose, b.satellite.pose));
  const chosen: typeof pairs = [];
  for (const pair of pairs)
    if (chosen.every(({ ship, satellite }) => ship !== pair.ship && satellite !== pair.satellite)) chosen.push(pair);
  return [...chosen, ...pairs].map(({ ship, satellite }) => {
    const isInSights = ({ pose }: Leg): boolean => {
      const { x, y } = seenFrom(pose, satellite.pose);
      return y > Math.abs(x);
    };
    return visit(ship.id, [satellite], { within: 3 * RANGE_BAND, only: isInSights });
  });
}

export const huntingTheHunter = mission({
  id: 'hunting-the-hunter',
  name: 'Hunting the Hunter',
  summary:
    'Mission 14. Bossk is pulled out of hyperspace between two Rebel groups, and must wreck four satellites to get away.',
  initiative: 'rebel',
  sides: [
    side(
      'rebel',
      built(
        'Two squads, "group-1" and "group-2", each of at least two ships that are not docked, and at most 75 points. A unique name appears once in the two.',
        group('group-1', 'lukeskywalker', 'biggsdarklighter', 'rookiepilot'),
        group('group-2', 'wedgeantilles', 'bluesquadronpilot', 'goldsquadronpilot ioncannonturret'),
      ),
    ),
    side(
      'scum',
      {
        ...preset("Bossk in the Hound's Tooth, and up to 50 points of other ships.", squadOf('scum', BOSSK)),
        built: [slot(50, squadOf('scum', ...WINGMEN), { optional: true })],
      },
      built(
        "100 points, including the pilot Bossk with the Hound's Tooth.",
        slot(100, squadOf('scum', BOSSK, ...WINGMEN), {
          demands: [
            demand("This squad needs the pilot Bossk with the Hound's Tooth", (entries) =>
              entries.some((entry) => entry.pilot.xws === 'bossk' && carries(entry, 'houndstooth')),
            ),
          ],
        }),
      ),
    ),
  ],
  sites: SITES,
  pieces: [PROJECTOR],
  setUp: {
    satellites: placeTokens(PROJECTOR, { count: CORNERS.length, by: 'rebel', site: emptyCorners, apart: 0 }),
    asteroids: placeObstacles({
      pool: obstacleSet('coreasteroid'),
      site: (game) => ({ ...SITES.asteroids, spacing: [clearOf(game, piecesOf(game, PROJECTOR), 2)] }),
      apart: 2,
    }),
    'before-forces': beforeForces,
    group: chooseGroup,
    rebels: deploy('rebel', atBothEdges(SITES.rebel), {
      only: (ship, { state }) => isMarked(ship, state.notes.first as string),
    }),
    scum: deploy('scum', SITES.scum),
  },
  rules: {
    satellites: attackable({
      text: 'Satellites are asteroids that the Scum can lock and attack: agility 1, hull 4. A critical hit from Bossk or the Nashtah Pup counts twice.',
      counters: ({ game, event: { cause, critical, by } }) =>
        cause !== 'attack' ? 0 : critical && by && isBosskOrPup(game.ship(by)) ? 2 : 1,
      destroyed: (game, satellite) => {
        removePiece(game, satellite);
        addToTally(game, 'satellites-destroyed');
      },
    }),
    jaws: {
      text: 'The second Rebel group arrives at the end of round 3, with at least one ship at each side edge.',
      hooks: {
        roundOver: script(
          { arrive: deploy('rebel', atBothEdges(SITES['second-group'])) },
          ({ state }) => state.round >= SECOND_GROUP_IN_ROUND,
        ),
      },
    },
  },
  objectives: [
    {
      id: 'destroy-bossk',
      side: 'rebel',
      text: 'Destroy Bossk, and the Nashtah Pup if it deploys.',
      progress: destroyed((game) => shipsOf(game, 'scum').filter(isBosskOrPup)),
    },
    {
      id: 'destroy-satellites',
      side: 'scum',
      text: 'Destroy all four satellites.',
      progress: cleared('satellites-destroyed', PROJECTOR),
    },
    destroyAll('scum', 'rebel'),
  ],
  hints: (view) => [
    prize([...shipsSeen(view, 'bossk'), ...shipsSeen(view, 'nashtahpuppilot')], 2),
    prize(piecesSeen(view, PROJECTOR.kind), 5),
    ...raids(view),
    ...RAIDS_FROM.map((near, index) => placeShips(`scum-${index + 1}`, { near, toward: farCornerOf(near) })),
    placeShips('scum', { near: middleOf(view), spread: 150, toward: { x: 0, y: 0 } }),
    placeShips('rebel', { near: middleOf(view), spread: 450, toward: middleOf(view) }),
  ],
});
