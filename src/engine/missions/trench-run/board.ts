import { Game, type Ship } from '../../core/index.js';
import {
  type Area,
  basesOverlap,
  disc,
  edgesCrossed,
  movedTo,
  outlineOf,
  type Pose,
  rectangle,
} from '../../geometry/index.js';
import { band, holds, inset, type Region, shipsInPlay } from '../../play/index.js';
import { site } from '../kit/index.js';
import type { PieceKind, PieceStats } from '../mission.js';

export const AREA: Area = { width: 2438.4, height: 1219.2 };
export const WALLS = { bottom: 508, top: 711.2 };
export const CENTRE_LINE = AREA.height / 2;
export const HALFWAY = AREA.width / 2;

export const SURFACE = 'surface';
export const TRENCH = 'trench';

export const GUN_SIZE = 20;

export const BETWEEN_WALLS: Region = { ...inset(AREA, 0), ...WALLS };

const at = (x: number): Pose => ({ x, y: CENTRE_LINE, heading: 0 });

export const PORT: PieceKind = {
  kind: 'exhaust-port',
  shape: 'exhaust-port',
  outline: disc(20),
  side: 'imperial',
  level: TRENCH,
  stats: { agility: 0, hull: 0 },
  fixedAt: at(152.4),
};

export const TURRET: PieceKind = {
  kind: 'turret',
  shape: 'turret',
  outline: rectangle(40, 40),
  obstacle: 'asteroid',
  side: 'imperial',
  level: SURFACE,
  stats: ({ state }) => state.options.turret as unknown as PieceStats,
};

export const GUN: PieceKind = {
  kind: 'trench-gun',
  shape: 'trench-gun',
  outline: rectangle(GUN_SIZE, GUN_SIZE),
  side: 'imperial',
  level: TRENCH,
  stats: { attack: 2, agility: 0, hull: 0 },
};

/** These two are on no level, so nothing meets them. They are there to be drawn. */
const LANDMARKS: PieceKind[] = [
  {
    kind: 'trench',
    shape: 'trench',
    outline: rectangle(AREA.width, WALLS.top - WALLS.bottom),
    fixedAt: at(HALFWAY),
  },
  { kind: 'halfway-line', shape: 'halfway-line', outline: rectangle(1, AREA.height), fixedAt: at(HALFWAY) },
];

export const PIECES = [...LANDMARKS, PORT, TURRET, GUN];

const MIDDLE = inset(AREA, 200, 0);

export const SITES = {
  turrets: site(
    'Turrets, on the surface and beyond Range 1 of every other emplacement.',
    { ...MIDDLE, top: WALLS.bottom },
    { ...MIDDLE, bottom: WALLS.top },
  ),
  guns: site(
    'Trench guns, against a wall and beyond Range 1 of every other emplacement.',
    { ...MIDDLE, bottom: WALLS.bottom, top: WALLS.bottom + GUN_SIZE, edge: 'bottom' },
    { ...MIDDLE, bottom: WALLS.top - GUN_SIZE, top: WALLS.top, edge: 'top' },
  ),
  rebel: site('Rebel ships, on the surface.', band(AREA, 'left', 100)),
  imperial: site('Imperial ships, on the surface.', band(AREA, 'right', 100)),
};

export const isInTrench = ({ level }: Ship): boolean => level === TRENCH;

export const isBetweenWalls = (ship: Ship, pose = ship.pose): boolean =>
  holds({ ...BETWEEN_WALLS, left: -Infinity, right: Infinity }, outlineOf(movedTo(ship, pose)));

/** The way along the trench that a heading is nearer to: 270 is toward the port. */
export const axisOf = (heading: number): 90 | 270 => (heading < 180 ? 90 : 270);

/** Whether the pose is on the table and clear of the other ships of a level. */
export function isFree(game: Game, ship: Ship, level: string, pose = ship.pose): boolean {
  const placed = movedTo(ship, pose);
  return (
    edgesCrossed(placed, AREA).length === 0 &&
    !shipsInPlay(game).some((other) => other !== ship && other.level === level && basesOverlap(placed, other))
  );
}
