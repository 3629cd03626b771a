import {
  type Choice,
  forbiddenBy,
  type Game,
  type Ground,
  groundOfPiece,
  type Hindrance,
  into,
  type Missing,
  type Piece,
  type Preventable,
  type Query,
  reachOfPiece,
  type Ship,
  type ShipEvent,
  shipStep,
  timing,
} from '../../core/index.js';
import {
  basesOverlap,
  boundsMeet,
  boundsOf,
  distanceBetween,
  edgesCrossed,
  intersects,
  type ManeuverId,
  maneuverOf,
  movedTo,
  nearestIn,
  type Outline,
  overlapsOutline,
  type Pose,
  poseAfter,
  reachOf,
  type Roll,
  type RollLimits,
  rollPose,
  rollSlides,
  rollSweep,
  rollTemplate,
  templateFor,
} from '../../geometry/index.js';
import { obstaclesFor, piecesAround, shipsAround } from '../table.js';
import { moveShip } from './move.js';
import { sufferObstacles } from './obstacles.js';

export type RepositionKind = 'boost' | 'barrel-roll' | 'decloak' | 'tractor-beam';

/** One way to lay a template: sideways as a roll, or from the front guides as a boost. */
export type Path = { id: string; label: string } & ({ roll: Roll } | { boost: ManeuverId });

declare module '../../core/hooks.js' {
  interface Timings {
    wouldReposition: ShipEvent & Preventable & { kind: RepositionKind; path: string };
  }
  interface Queries {
    paths: Query<readonly Path[], { kind: RepositionKind }>;
  }
  interface Checks {
    cannotRepositionTo: { pose: Pose };
    /** Obstacles do not stop the move, though they still take effect. */
    repositionsOverObstacles: { kind: RepositionKind };
  }
}

export function rollPaths(speed: number, curved = false, suffix = ''): Path[] {
  const curves = curved ? (['forward', 'back'] as const) : [undefined];
  return (['left', 'right'] as const).flatMap((side) =>
    curves.map((curve) => ({
      id: `${side}${curve ? `-${curve}` : ''}${suffix}`,
      label: `${side}${curve ? `, curving ${curve}` : ''}${suffix ? `, at speed ${speed}` : ''}`,
      roll: { side, speed, curve },
    })),
  );
}

export const boostPaths = (...maneuvers: ManeuverId[]): Path[] =>
  maneuvers.map((boost) => ({
    id: maneuverOf(boost).bearing,
    label: maneuverOf(boost).bearing.replace('-', ' '),
    boost,
  }));

const PATHS: Record<RepositionKind, Path[]> = {
  boost: boostPaths('1-straight', '1-bank-left', '1-bank-right'),
  'barrel-roll': rollPaths(1),
  decloak: [...boostPaths('2-straight'), ...rollPaths(2)],
  'tractor-beam': [...boostPaths('1-straight'), ...rollPaths(1)],
};

const VERBS: Record<RepositionKind, string> = {
  boost: 'Boost',
  'barrel-roll': 'Barrel roll',
  decloak: 'Decloak',
  'tractor-beam': 'Move it',
};

const pathsOf = (game: Game, ship: Ship, kind: RepositionKind): readonly Path[] =>
  game.query('paths', ship, PATHS[kind], { kind });

/** What keeps the ship's base from a pose, obstacles aside. */
function hindranceAt(game: Game, ship: Ship, pose: Pose, ships: readonly Ship[]): Hindrance | undefined {
  const placed = movedTo(ship, pose);
  if (edgesCrossed(placed, game.state.area).length > 0) return { reason: 'leaves-table' };
  if (ships.some((other) => basesOverlap(placed, other))) return { reason: 'blocked-by-ship' };
  return forbiddenBy(game.whoHolds('cannotRepositionTo', ship, { pose }));
}

function meetsAny(outline: Outline, grounds: readonly Ground[]): boolean {
  const around = boundsOf(outline);
  return grounds.some(
    (ground) => boundsMeet(around, ground.bounds) && intersects(outline, ground.outline, ground.bounds),
  );
}

function limitsAmong(game: Game, ship: Ship, ships: readonly Ship[], pieces: readonly Piece[]): RollLimits {
  const grounds = pieces.map((piece) => groundOfPiece(game, piece));
  return {
    baseFits: (pose) =>
      !hindranceAt(game, ship, pose, ships) &&
      !grounds.some(({ outline, bounds }) => overlapsOutline(movedTo(ship, pose), outline, bounds)),
    templateFits: pieces.length > 0 ? (template) => !meetsAny(template, grounds) : undefined,
  };
}

const barriersFor = (game: Game, ship: Ship, kind: RepositionKind): Piece[] =>
  kind === 'tractor-beam' || game.holds('repositionsOverObstacles', ship, { kind }) ? [] : obstaclesFor(game, ship);

/** Slides are tried a millimetre at a time, so first everything that is nowhere in the way is left out. */
const piecesIn = (game: Game, ground: Outline | null, pieces: Piece[]): Piece[] =>
  ground ? pieces.filter((piece) => meetsAny(ground, [groundOfPiece(game, piece)])) : pieces;

function rollChoice(game: Game, ship: Ship, roll: Roll, ships: Ship[], barriers: Piece[]): Partial<Choice> | null {
  const end = rollPose(ship, roll, 0);
  const ground = rollSweep(ship, roll);
  const sweep = reachOf(ship) + (ship.base === 'small' ? 20 : 40);
  const { width, height } = game.state.area;
  const nearShips = ships.filter(
    (other) => distanceBetween(end, other.pose) < sweep + reachOf(other) && (!ground || overlapsOutline(other, ground)),
  );
  const nearPieces = piecesIn(game, ground, barriers).filter(
    (piece) => distanceBetween(end, piece.pose) < distanceBetween(end, ship.pose) + reachOfPiece(game, piece),
  );
  const clear =
    game.listeners('cannotRepositionTo').length === 0 &&
    nearShips.length + nearPieces.length === 0 &&
    Math.min(end.x, end.y, width - end.x, height - end.y) > sweep;
  const intervals = rollSlides(ship, roll, clear ? undefined : limitsAmong(game, ship, nearShips, nearPieces));
  if (intervals.length === 0) return null;
  const slide = nearestIn(intervals, 0);
  return { pose: rollPose(ship, roll, slide), input: { type: 'slide', intervals, default: slide } };
}

/** The paths that the ship can take: its base must end clear and on the table, and its template miss every obstacle. */
export function repositionChoices(game: Game, ship: Ship, kind: RepositionKind): Choice[] {
  const ships = shipsAround(game, ship);
  const barriers = barriersFor(game, ship, kind);
  let limits: RollLimits | undefined;
  const boostChoice = (boost: ManeuverId): Partial<Choice> | null => {
    const { baseFits, templateFits } = (limits ??= limitsAmong(game, ship, ships, barriers));
    const pose = poseAfter(ship, maneuverOf(boost));
    return baseFits(pose) && (templateFits?.(templateFor(ship, maneuverOf(boost))) ?? true) ? { pose } : null;
  };
  const choices: Choice[] = [];
  for (const path of pathsOf(game, ship, kind)) {
    const details = 'roll' in path ? rollChoice(game, ship, path.roll, ships, barriers) : boostChoice(path.boost);
    if (details) choices.push({ id: path.id, label: `${VERBS[kind]} ${path.label}`, ...details });
  }
  return choices;
}

/** The paths that are not among `repositionChoices`, each with what is in its way when it does not slide. */
export function blockedPaths(
  game: Game,
  ship: Ship,
  kind: RepositionKind,
  open: readonly Choice[] = repositionChoices(game, ship, kind),
): Missing[] {
  return pathsOf(game, ship, kind)
    .filter((path) => !open.some(({ id }) => id === path.id))
    .map((path) => {
      const pose = 'roll' in path ? rollPose(ship, path.roll, 0) : poseAfter(ship, maneuverOf(path.boost));
      const hindrance = hindranceAt(game, ship, pose, shipsAround(game, ship)) ?? { reason: 'blocked-by-obstacle' };
      return { id: path.id, label: `${VERBS[kind]} ${path.label}`, ...hindrance };
    });
}

/** Moves the ship along one of its `repositionChoices`. */
export const reposition = shipStep<
  ShipEvent & { kind: RepositionKind; path: string; slide?: number; obstacles?: string[]; event?: Preventable }
>('reposition', {
  announce: (_, { ship, kind, path }) => into('event', timing('wouldReposition', { ship, kind, path })),
  move: (game, locals) => {
    const { kind, slide = 0 } = locals;
    const ship = game.ship(locals.ship);
    const path = pathsOf(game, ship, kind).find(({ id }) => id === locals.path);
    if (!path || locals.event?.prevented) return null;
    // The owner lays the template clear of everything if that can be done. Under a tractor beam it lies midway.
    const preferences = kind === 'tractor-beam' ? [] : [piecesAround(game, ship), barriersFor(game, ship, kind)];
    const [pose, template] =
      'roll' in path
        ? [
            rollPose(ship, path.roll, slide),
            rollTemplate(
              ship,
              path.roll,
              slide,
              preferences.map((pieces) =>
                limitsAmong(game, ship, [], piecesIn(game, rollSweep(ship, path.roll), pieces)),
              ),
            ),
          ]
        : [poseAfter(ship, maneuverOf(path.boost)), templateFor(ship, maneuverOf(path.boost))];
    const flight = { pose, template, overlapped: false, touching: [] };
    const { obstacles, flow } = moveShip(
      game,
      ship,
      flight,
      { kind },
      'boost' in path ? maneuverOf(path.boost) : undefined,
    );
    locals.obstacles = obstacles;
    return flow;
  },
  obstacles: (game, { ship, obstacles = [] }) => sufferObstacles(game, { ship, obstacles }),
});
