import { AGAIN, Context, Game, offer, pickOne, removeFrom, type Ship, wording } from '../../core/index.js';
import { isOn } from '../../play/index.js';
import {
  addMarks,
  askSide,
  beforeForces,
  beyond,
  built,
  deploy,
  destroyed,
  eachShip,
  EDGES,
  escaped,
  hideToken,
  marksOn,
  middleOf,
  mission,
  near,
  obstacleSet,
  obstaclesIn,
  obstaclesSeen,
  onPiece,
  pilotNamed,
  placeObstacles,
  placeShips,
  prefer,
  preset,
  removeHiddenToken,
  replacements,
  revealToken,
  runFor,
  safeExit,
  shipCount,
  shipsOf,
  shipsSeen,
  shows,
  side,
  site,
  sizeOnly,
  slot,
  squadOf,
  strewObstacles,
  times,
  visit,
} from '../kit/index.js';
import type { Task } from '../mission.js';

const CACHES = ['intact', 'intact', 'intact', 'raided', 'raided'];
const CACHES_NEEDED = 3;

const SITES = {
  obstacles: site('Six asteroids and three debris clouds, beyond Range 1 of each other.', beyond(1)),
  imperial: site('Imperial ships.', near('top', 1)),
  rebel: site('Dash Rendar.', near('bottom', 1)),
  reinforcements: site('Imperial reinforcements.', near('left', 1), near('right', 1)),
};

const DASH = squadOf('rebel', 'dashrendar leebo heavylasercannon protonrockets countermeasures lonewolf outrider');

const dash = (game: Game): Ship[] => shipsOf(game, 'rebel');
const isDash = ({ self }: Context<unknown>): boolean => self.side === 'rebel';

/** Nobody sees the cache that they place, so it is drawn only once its obstacle is chosen. */
const placeCaches: Task = (game) => {
  const left = [...CACHES];
  const bare = obstaclesIn(game).filter(({ token }) => !token || !removeFrom(left, token.value));
  if (left.length === 0) return null;
  const offers = bare.map((piece) =>
    offer(
      piece.id,
      piece.id,
      () => {
        hideToken(game, piece, 'cache', pickOne(game.state.chance, left) ?? '');
        return AGAIN;
      },
      {
        target: piece.id,
      },
    ),
  );
  return askSide(
    game,
    (CACHES.length - left.length) % 2 === 0 ? 'imperial' : 'rebel',
    wording('place-cache', 'Put a cache on an obstacle'),
    offers,
  );
};

export const getInGetOut = mission({
  id: 'get-in-get-out',
  name: 'Get In, Get Out',
  summary: 'Mission 10. Dash Rendar, alone, searches a patrolled debris field for three caches of supplies.',
  sides: [
    side(
      'rebel',
      preset('Dash Rendar in the Outrider.', DASH),
      built(
        'Dash Rendar alone, with up to 22 points of upgrades.',
        slot(58, DASH, {
          demands: [
            shipCount(1, 1),
            eachShip('only Dash Rendar flies for this side', ({ pilot }) => pilot.xws === 'dashrendar'),
          ],
        }),
      ),
    ),
    side(
      'imperial',
      built(
        '75 points, in one to three small ships.',
        slot(75, squadOf('imperial', 'soontirfel pushthelimit', ...times(2, 'royalguardpilot')), {
          demands: [shipCount(1, 3), sizeOnly('small')],
        }),
      ),
    ),
  ],
  sites: SITES,
  setUp: {
    obstacles: placeObstacles({
      pool: [...obstacleSet('coreasteroid'), ...obstacleSet('yt2400debris')],
      by: ['imperial', 'rebel'],
      site: SITES.obstacles,
      apart: 1,
    }),
    caches: placeCaches,
    'before-forces': beforeForces,
    imperials: deploy('imperial', SITES.imperial),
    rebels: deploy('rebel', SITES.rebel),
  },
  rules: {
    'extra-action': {
      text: 'In his action step Dash may perform a free action after his usual one.',
      hooks: { freeActionsPerTurn: (actions, context) => actions + Number(isDash(context)) },
    },
    pickup: {
      text: 'Five caches lie face down on obstacles, three of them intact. Pickup action: Dash reveals the cache of an obstacle that he is on, and keeps it if it is intact.',
      hooks: {
        action: onPiece({
          id: 'pickup',
          label: 'Pick up the cache on',
          on: (context) =>
            isDash(context) && context.game.state.phase === 'activation'
              ? obstaclesIn(context.game).filter((piece) => piece.token && isOn(context.game, context.self, piece))
              : [],
          does: ({ game, self }, piece) => {
            revealToken(game, piece);
            if (shows(piece, 'intact')) addMarks(game, self, 'cache');
            removeHiddenToken(game, piece);
          },
        }),
      },
    },
    escape: {
      text: 'With three intact caches, Dash leaves safely by any edge.',
      hooks: { wouldFlee: safeExit({ by: EDGES, when: ({ self }) => marksOn(self, 'cache') >= CACHES_NEEDED }) },
    },
    reinforcements: replacements({
      text: 'At the end of a round the Imperials may call an Academy Pilot for each ship that they lost in it. They roll an attack die: on a hit or crit they choose its side edge, and otherwise the Rebel does.',
      side: 'imperial',
      pilot: pilotNamed('academypilot'),
      zones: { left: [near('left', 1)], right: [near('right', 1)] },
      chooser: 'rebel',
      rollsToChoose: true,
    }),
  },
  objectives: [
    {
      id: 'caches-recovered',
      side: 'rebel',
      text: 'Collect three intact caches, and then fly off any edge.',
      progress: (game) => {
        const caches = dash(game).reduce((sum, ship) => sum + marksOn(ship, 'cache'), 0);
        return { done: Math.min(CACHES_NEEDED, caches) + escaped(dash)(game).done, needed: CACHES_NEEDED + 1 };
      },
    },
    { id: 'destroy-dash', side: 'imperial', text: 'Destroy Dash Rendar.', progress: destroyed(dash) },
  ],
  hints: (view) => [
    shipsSeen(view, ({ marks }) => (marks.cache ?? 0) >= CACHES_NEEDED).length > 0 && runFor(view, 'rebel', EDGES),
    visit(
      'rebel',
      obstaclesSeen(view).filter(({ token }) => token),
      { toAct: true, urgency: 2.5 },
    ),
    prefer('pickup', 10),
    ...strewObstacles(view, 1),
    placeShips(() => true, { near: middleOf(view), spread: 450, toward: middleOf(view) }),
  ],
});
