import {
  type Flow,
  Game,
  offer,
  outlineOfPiece,
  pass,
  type Piece,
  shapeOf,
  type Ship,
  wording,
} from '../../core/index.js';
import {
  convexHull,
  forDrawing,
  intersects,
  type ManeuverId,
  outlineOf,
  type Pose,
  rectangle,
} from '../../geometry/index.js';
import {
  dockedTo,
  holds,
  pilotOf,
  type PlacementRule,
  rangeBetween,
  type Region,
  settle,
  type Siting,
} from '../../play/index.js';
import {
  addMarks,
  addToTally,
  askSide,
  beforeForces,
  beyond,
  built,
  centred,
  cheapestOfType,
  corner,
  CORNERS,
  costsOnTable,
  demand,
  deploy,
  destroyAll,
  flyingFor,
  flyPiece,
  inReserve,
  isDestroyed,
  isMarked,
  mission,
  near,
  obstacleSet,
  piecesOf,
  piecesSeen,
  placeObstacles,
  placeTokens,
  poseOfPieceAfter,
  prefer,
  REPLACEMENT_DUE,
  replacements,
  script,
  shipsOf,
  side,
  site,
  sizeOnly,
  slot,
  squadOf,
  strewObstacles,
  tallied,
  tallyOf,
  times,
  TOKEN_MANEUVERS,
  visit,
} from '../kit/index.js';
import type { PieceKind, Task } from '../mission.js';

const FOOTPRINT = { width: 43, length: 41 };
const POD: PieceKind = {
  kind: 'escape-pod',
  shape: 'escape-pod',
  outline: rectangle(FOOTPRINT.width, FOOTPRINT.length),
};
/** As near to the Rebel edge as its zone allows, which saves it one move. */
const POD_START: Pose = { x: 457.2, y: 735, heading: 180 };
const POINTS_IN_EACH_CORNER = 25;

const SITES = {
  asteroids: site('Asteroids, beyond Range 1 of each other.', beyond(2)),
  pod: centred(site('The escape pod, in the middle of the edge and facing the Rebels.', near('top', 2)), 180),
  rebel: site(
    'Rebel ships, with at least 25 points in each corner.',
    corner('bottom-left', 2),
    corner('bottom-right', 2),
  ),
  imperial: site(
    'Imperial ships, with at least 25 points in each corner.',
    corner('top-left', 2),
    corner('top-right', 2),
  ),
};

/** Whether ships of these costs can be shared out so that each corner gets what it still lacks. */
function canSplit(costs: readonly number[], lacking: readonly number[]): boolean {
  const total = costs.reduce((sum, cost) => sum + cost, 0);
  const sums = costs.reduce((found, cost) => new Set([...found, ...[...found].map((sum) => sum + cost)]), new Set([0]));
  return [...sums].some((sum) => sum >= (lacking[0] ?? 0) && total - sum >= (lacking[1] ?? 0));
}

const splits = demand('This squad cannot be split so that each of its two corners has 25 points', (entries) =>
  canSplit(costsOnTable(entries), [POINTS_IN_EACH_CORNER, POINTS_IN_EACH_CORNER]),
);

/** The corners that the ship can go to and still leave the split possible. */
function cornersFor(game: Game, ship: Ship): Siting {
  const { zone } = ship.side === 'rebel' ? SITES.rebel : SITES.imperial;
  const costOf = (carrier: Ship): number =>
    dockedTo(game, carrier).reduce((sum, { points }) => sum + points, carrier.points);
  const rest = inReserve(game, ship.side)
    .filter((other) => other !== ship)
    .map(costOf);
  const pointsIn = (region: Region): number =>
    flyingFor(game, ship.side).reduce((sum, other) => sum + (holds(region, [other.pose]) ? costOf(other) : 0), 0);
  const open = zone.filter((chosen) =>
    canSplit(
      rest,
      zone.map((region) => POINTS_IN_EACH_CORNER - pointsIn(region) - (region === chosen ? costOf(ship) : 0)),
    ),
  );
  if (open.length !== 1) return { zone };
  const rule: PlacementRule = (_, pose) =>
    open.some((region) => holds(region, [pose])) ? null : 'The other corner could then not reach 25 points';
  return { zone, rules: [rule] };
}

const deployInTurns: Task = (game) => {
  const rebelsNext = flyingFor(game, 'rebel').length <= flyingFor(game, 'imperial').length;
  const [first, second] = (rebelsNext ? ['rebel', 'imperial'] : ['imperial', 'rebel']).map((id) =>
    deploy(id, cornersFor)(game),
  );
  return first ?? second;
};

/** Some line from one base to the other crosses the pod exactly when the pod meets the hull around both. */
const brackets = (game: Game, a: Ship, b: Ship, pod: Piece): boolean =>
  intersects(convexHull([...outlineOf(a), ...outlineOf(b)]), outlineOfPiece(game, pod));

const jumpStart: Task = (game) => {
  const [pod] = piecesOf(game, POD);
  if (!pod) return null;
  const ships = flyingFor(game, 'rebel');
  const offers = ships.flatMap((a, index) =>
    ships
      .slice(index + 1)
      .filter((b) => rangeBetween(a, b) <= 2 && brackets(game, a, b, pod))
      .map((b) =>
        offer(`jump-start:${a.id}:${b.id}`, `Jump-start the pod with ${a.name} and ${b.name}`, () =>
          addMarks(game, pod, 'tracking', 2),
        ),
      ),
  );
  return askSide(game, 'rebel', wording('jump-start-pod', 'Jump-start the escape pod?'), [
    ...offers,
    pass('Not this round'),
  ]);
};

const flyPod: Task = (game) => {
  const pod = piecesOf(game, POD).find((piece) => isMarked(piece, 'tracking'));
  if (!pod) return null;
  const go = (maneuver: ManeuverId): Flow => {
    addMarks(game, pod, 'tracking', -1);
    const edges = flyPiece(game, pod, FOOTPRINT, maneuver);
    if (edges.length > 0) addToTally(game, edges.includes('bottom') ? 'pod-recovered' : 'pod-lost');
    return settle(game);
  };
  const offers = TOKEN_MANEUVERS.map((maneuver) =>
    offer(maneuver, maneuver.replaceAll('-', ' '), () => go(maneuver), {
      maneuver,
      target: pod.id,
      pose: poseOfPieceAfter(pod, FOOTPRINT, maneuver),
      shape: forDrawing(shapeOf(game, pod)),
    }),
  );
  return askSide(game, 'rebel', wording('move-pod', 'Move the escape pod'), offers);
};

/** It has left by the wrong edge, or has stopped with no pair of ships left to start it. */
const isPodBeyondHelp = (game: Game): boolean =>
  tallyOf(game, 'pod-lost') > 0 ||
  (shipsOf(game, 'rebel').filter((ship) => !isDestroyed(ship)).length < 2 &&
    !piecesOf(game, POD).some((pod) => isMarked(pod, 'tracking')));

const builtSkill = (game: Game, ship: Ship): number => game.query('skill', ship, pilotOf(ship)?.skill ?? 0);

export const jumpToSubspace = mission({
  id: 'jump-to-subspace',
  name: 'Jump to Subspace',
  summary: 'Mission 9. Pairs of Rebel ships coax a dead escape pod across an asteroid belt.',
  initiative: 'imperial',
  sides: [
    side(
      'rebel',
      built(
        '100 points, with an A-wing and a B-wing, at least one of them with a unique pilot. It must split into two parts of 25 points or more.',
        slot(
          100,
          squadOf(
            'rebel',
            'gemmersojan chardaanrefit',
            ...times(2, 'bluesquadronpilot'),
            'goldsquadronpilot twinlaserturret',
            'banditsquadronpilot',
          ),
          {
            demands: [
              demand('This squad needs an A-wing and a B-wing', (entries) =>
                ['awing', 'bwing'].every((type) => entries.some(({ pilot }) => pilot.ship === type)),
              ),
              demand('An A-wing or B-wing must have a unique pilot', (entries) =>
                entries.some(({ pilot }) => pilot.unique && ['awing', 'bwing'].includes(pilot.ship)),
              ),
              splits,
            ],
          },
        ),
      ),
    ),
    side(
      'imperial',
      built(
        '75 points of small ships. It must split into two parts of 25 points or more.',
        slot(75, squadOf('imperial', ...times(2, 'sabersquadronpilot'), 'maulermithel', 'blacksquadronpilot'), {
          demands: [sizeOnly('small'), splits],
        }),
      ),
    ),
  ],
  sites: SITES,
  pieces: [POD],
  setUp: {
    asteroids: placeObstacles({
      pool: obstacleSet('coreasteroid'),
      by: ['imperial', 'rebel'],
      site: SITES.asteroids,
      apart: 1,
    }),
    pod: placeTokens(POD, { count: 1, by: 'rebel', site: SITES.pod, apart: 0 }),
    'before-forces': beforeForces,
    forces: deployInTurns,
  },
  rules: {
    'jump-start': {
      text: 'At the end of Activation, two Rebel ships at Range 1-2 of each other, with the pod on some line between them, may give it two tracking tokens.',
      hooks: { endOfActivation: script({ 'jump-start': jumpStart }) },
    },
    pod: {
      text: 'The pod passes through everything and cannot be attacked. As Activation starts, if it has a tracking token it must spend one and fly a straight 2 or a bank 1. Over any edge but the Rebel one it is lost, and the Rebels can at best draw.',
      hooks: { startOfActivation: script({ fly: flyPod }) },
    },
    reinforcements: replacements({
      text: 'At the end of a round the Imperials may call, for each ship of pilot skill 4 or more that they lost in it, the cheapest pilot of that type. It arrives within Range 2 of a corner that the Rebels choose.',
      side: 'imperial',
      earnedBy: (game, lost) => builtSkill(game, lost) >= 4,
      pilot: cheapestOfType,
      zones: Object.fromEntries(CORNERS.map((name) => [name, [corner(name, 2)]])),
      chooser: 'rebel',
    }),
  },
  objectives: [
    {
      id: 'pod-recovered',
      side: 'rebel',
      text: 'Fly the escape pod off the Rebel edge.',
      progress: tallied('pod-recovered', 1),
    },
    destroyAll('imperial', 'rebel'),
  ],
  isDead: (game) =>
    isPodBeyondHelp(game) &&
    shipsOf(game, 'imperial').every((ship) => isDestroyed(ship) && !isMarked(ship, REPLACEMENT_DUE)),
  hints: (view) => {
    const pods = piecesSeen(view, POD.kind);
    const tokens = pods[0]?.marks.tracking ?? 0;
    const drift = (ahead: number): number =>
      Math.min(tokens, ahead + Number(view.phase === 'planning')) * (FOOTPRINT.length + 80);
    return [
      visit('rebel', pods, { within: 20, drift, urgency: 0.7 }),
      prefer('jump-start', 1),
      prefer(`place:${POD.kind}`, 1, () => POD_START),
      ...strewObstacles(view, 1),
    ];
  },
});
