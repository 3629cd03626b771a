import { type DialEntry, hugeLayout, SHIP_TYPES, type ShipType, wholeShipOf } from '../catalog/index.js';
import type { Rulebook, Traits } from '../core/index.js';
import { distanceBetween, type Footprint, type Point, type Pose, toLocal } from '../geometry/index.js';
import type { PieceView, ShipView } from '../view/index.js';
import { boxOf, type Move, movesOf, type Spot, spotAt } from './moves.js';
import { traitsOfShip } from './traits.js';
import { type Armed, type CombatTokens, gunsOf } from './weapons.js';

/** A ship, or a piece that can be attacked, with what the bot needs to know of it. */
export interface Unit extends Armed {
  /** Absent for a piece. */
  ship?: ShipView;
  side: string;
  level?: string;
  spot: Spot;
  moves: Move[];
  skill: number;
  stress: number;
  /** Hull and shields left. */
  health: number;
  /** What one damage to it is worth. */
  worth: number;
  combatTokens: CombatTokens;
  traits: Traits[];
}

/** The squad points that an ordinary ship pays for each hull and shield. */
const POINTS_PER_DAMAGE = 4.5;
const CHEAPEST = 12;
/** Scenery is shot at when there is nothing better, unless a hint makes a prize of it. */
const PIECE_WORTH = 0.1;

const TYPES = new Map(
  SHIP_TYPES.filter(({ section }) => section?.end !== 'aft').map((type) => [wholeShipOf(type), type]),
);

/** Undefined for a token ship. */
export const typeOf = ({ ship }: ShipView): ShipType | undefined => TYPES.get(ship);

/** The trait, if any of its cards has it. */
export const traitOf = <K extends keyof Traits>({ traits }: Unit, name: K): Traits[K] | undefined =>
  traits.find((card) => card[name])?.[name];

export const isIonized = ({ ship, box }: Unit): boolean =>
  !ship?.sections && (ship?.tokens.ion ?? 0) >= (box.base === 'small' ? 1 : 2);

function footprintAround(pose: Pose, outline: readonly Point[]): Footprint {
  const corners = toLocal(pose, outline);
  const span = (axis: 'x' | 'y'): number =>
    Math.round(2 * Math.max(...corners.map((corner) => Math.abs(corner[axis]))));
  return { width: span('x'), length: span('y') };
}

function dialOf(ship: ShipView, type: ShipType): DialEntry[] {
  const barred = (ship.sections ?? []).flatMap(({ id, crippled }) =>
    crippled ? (hugeLayout(type).crippled?.[id].barred ?? []) : [],
  );
  return type.dial.filter(({ maneuver }) => !barred.includes(maneuver));
}

/** A ship that is off the table is taken to be at `pose`. */
export function unitOf(rulebook: Rulebook, ship: ShipView, pose: Pose, prize: number): Unit {
  const type = typeOf(ship);
  const isToken = !type && ship.outline.length > 0;
  const box = boxOf({ base: ship.base, footprint: isToken ? footprintAround(pose, ship.outline) : undefined });
  const health = ship.hull + ship.shields;
  // A ship fights at full strength until it dies, so the last points of damage are worth the most.
  const toughness = Math.max(1, 0.4 * (ship.maxHull + ship.maxShields) + 0.6 * health);
  const points = type ? Math.max(CHEAPEST, ship.points) : POINTS_PER_DAMAGE * (ship.maxHull + ship.maxShields);
  return {
    id: ship.id,
    ship,
    side: ship.side,
    level: ship.level,
    box,
    spot: spotAt(pose),
    moves: type ? movesOf(box, dialOf(ship, type)) : [],
    guns: gunsOf(rulebook, ship, type),
    traits: traitsOfShip(rulebook, ship),
    skill: ship.skill,
    agility: ship.agility,
    stress: ship.tokens.stress ?? 0,
    health,
    worth: (prize * points) / toughness / POINTS_PER_DAMAGE,
    combatTokens: { focus: Boolean(ship.tokens.focus), evade: Boolean(ship.tokens.evade), locks: ship.locks },
  };
}

export function unitOfPiece(
  { id, side = '', level, pose, outline, hull = 0, agility = 0 }: PieceView,
  prize?: number,
): Unit {
  return {
    id,
    side,
    level,
    box: boxOf({ base: 'small', footprint: footprintAround(pose, outline) }),
    spot: spotAt(pose),
    moves: [],
    guns: [],
    traits: [],
    skill: 0,
    agility,
    stress: 0,
    health: hull,
    worth: (prize ?? PIECE_WORTH) * (0.7 + 1 / hull),
    combatTokens: { focus: false, evade: false, locks: [] },
  };
}

/** Between the bases, roughly. */
export const gapOf = (a: Unit, b: Unit): number =>
  distanceBetween(a.spot, b.spot) - 1.15 * (a.box.halfLength + b.box.halfLength);
