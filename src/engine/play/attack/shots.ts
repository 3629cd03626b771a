import type { PrintedArc } from '../../catalog/index.js';
import {
  type Attack,
  forbiddenBy,
  type Game,
  hasToken,
  type Hindrance,
  isInPlay,
  type Nothing,
  type Query,
  type Ship,
  type ShipId,
} from '../../core/index.js';
import {
  centreOfSection,
  distanceBetween,
  type End,
  measure,
  type Measurement,
  partOf,
  RANGE_BAND,
  reachOf,
} from '../../geometry/index.js';
import { hugeLineOfFire, sectionsInSight } from '../huge/arcs.js';
import { sectionHolding } from '../huge/sections.js';
import { isInSpan, isOnAsteroid, measureInArcs, targetsOf } from '../table.js';
import { type Need, paymentsFor } from '../tokens/spending.js';
import { type Aim, Shot } from './shot.js';
import { type Weapon, weaponsOf } from './weapons.js';

/** Narrows an attack that an ability grants. */
export interface AttackLimits {
  /** By weapon id or slot. */
  weapons?: string[];
  notWeapon?: string;
  /** One copy of a card, by its uid. */
  card?: number;
  /** Only weapons that a huge ship has not fired this round. */
  unfired?: boolean;
  target?: ShipId;
  notTarget?: ShipId;
  arcs?: PrintedArc[];
}

declare module '../../core/hooks.js' {
  interface Queries {
    /** The ships that it may declare as targets, before weapons are considered. */
    attackTargets: Query<Ship[]>;
    /** About the attacker: its shots, for rules that depend on what else it could attack. */
    shots: Query<Shot[]>;
  }
  interface Checks {
    cannotAttack: Nothing;
    /** It gets its chances to attack, but makes no attack with them. */
    wastesAttack: Nothing;
    cannotFire: Aim;
    attacksFromAsteroids: Nothing;
    firesWhileDisabled: Aim;
    attacksWhileTouching: Aim;
  }
}

/** What keeps the ship from attacking, whatever it has in its sights. */
function groundingOf(game: Game, ship: Ship): Hindrance | undefined {
  if (hasToken(ship, 'cloak')) return { reason: 'cloaked' };
  return isOnAsteroid(game, ship) && !game.holds('attacksFromAsteroids', ship) ? { reason: 'on-asteroid' } : undefined;
}

/** What takes away the ship's opportunity to attack. */
export const hindranceToAttacking = (game: Game, ship: Ship): Hindrance | undefined =>
  hasToken(ship, 'weapons-disabled')
    ? { reason: 'weapons-disabled' }
    : (forbiddenBy(game.whoHolds('cannotAttack', ship)) ?? groundingOf(game, ship));

/** Whether the ship has an opportunity to attack, with or without a target. */
export const hasChanceToAttack = (game: Game, ship: Ship): boolean =>
  isInPlay(ship) && !hindranceToAttacking(game, ship);

export const wouldWasteAttack = (game: Game, ship: Ship): boolean =>
  game.holds('wastesAttack', ship) && hasChanceToAttack(game, ship);

/** The range of an attack as measured inside the attacker's firing arcs; null if the defender is in none. */
export function rangeInsideArc(game: Game, { attacker, defender, weapon }: Attack): number | null {
  const [ship, target] = [game.ship(attacker), game.ship(defender)];
  const line = measureInArcs(ship, target);
  return line && game.query('attackRange', ship, line.range, { weapon, target });
}

function hindranceToPaying(
  game: Game,
  ship: Ship,
  { weapon: { header: token, spends }, target }: Aim,
): Hindrance | undefined {
  if (!token) return undefined;
  const needOf = (purpose: 'header' | 'weapon'): Need => ({ token, target: target.id, purpose });
  if (paymentsFor(game, ship, needOf('header')).length === 0)
    return { reason: token === 'target-lock' ? 'needs-target-lock' : 'needs-token' };
  if (!spends || paymentsFor(game, ship, needOf('weapon')).length > 0) return undefined;
  return forbiddenBy(game.whoHolds('cannotSpend', ship, needOf('weapon'))) ?? { reason: 'cannot-pay' };
}

function hindranceToFiring(game: Game, ship: Ship, aim: Aim): Hindrance | undefined {
  if (hasToken(ship, 'weapons-disabled') && !game.holds('firesWhileDisabled', ship, aim))
    return { reason: 'weapons-disabled' };
  if (ship.touching.includes(aim.target.id) && !game.holds('attacksWhileTouching', ship, aim))
    return { reason: 'touching' };
  return forbiddenBy(game.whoHolds('cannotFire', ship, aim)) ?? hindranceToPaying(game, ship, aim);
}

/** The line that sets the range of an attack with this weapon; null if the target is outside its arcs. */
export const lineOfFire = (ship: Ship, target: Ship, arcs: Weapon['arcs']): Measurement | null =>
  arcs === 'any' ? measure(ship, target) : measureInArcs(ship, target, arcs);

const firingSection = (ship: Ship, { uid }: Weapon): End => sectionHolding(ship, uid) ?? 'fore';

export function shotAt(game: Game, ship: Ship, aim: Aim, onlyArcs?: PrintedArc[], section?: End): Shot | Hindrance {
  const { weapon } = aim;
  const target = section ? partOf(aim.target, section) : aim.target;
  if (distanceBetween(ship.pose, target.pose) > weapon.range.max * RANGE_BAND + reachOf(ship) + reachOf(target))
    return { reason: 'out-of-range' };
  const arcs = onlyArcs ?? weapon.arcs;
  const line = ship.sections
    ? hugeLineOfFire(ship, target, firingSection(ship, weapon), arcs === 'any')
    : lineOfFire(ship, target, arcs);
  if (!line) return { reason: 'out-of-arc' };
  if (!isInSpan(line.range, weapon.range)) return { reason: 'out-of-range', range: line.range };
  const hindrance = hindranceToFiring(game, ship, aim);
  if (hindrance) return hindrance;
  return new Shot(game, ship, aim, line, onlyArcs, section);
}

/** A huge target offers a shot at each section that the attacker can see. */
export function sectionsToAimAt(ship: Ship, { weapon, target }: Aim): (End | undefined)[] {
  if (!target.sections) return [undefined];
  return sectionsInSight(target, ship.sections ? centreOfSection(ship, firingSection(ship, weapon)) : ship.pose);
}

function isAllowed({ id, slot, reserved }: Weapon, { weapons, notWeapon }: AttackLimits): boolean {
  return (
    id !== notWeapon && (weapons ? weapons.includes(id) || (!reserved && weapons.includes(slot ?? '')) : !reserved)
  );
}

export const isWithinLimits = ({ id }: Ship, { target = id, notTarget }: AttackLimits): boolean =>
  id === target && id !== notTarget;

export const weaponsWithin = (game: Game, ship: Ship, limits: AttackLimits): Weapon[] =>
  weaponsOf(game, ship).filter(
    (weapon) =>
      isAllowed(weapon, limits) &&
      weapon.uid === (limits.card ?? weapon.uid) &&
      !(limits.unfired && ship.round.fired?.includes(weapon.uid ?? 0)),
  );

/** The shots that each weapon has, before cards that weigh one against another. */
export function shotsInSight(game: Game, ship: Ship, limits: AttackLimits): Shot[] {
  const targets = game.query('attackTargets', ship, targetsOf(game, ship)).filter((one) => isWithinLimits(one, limits));
  const shots: Shot[] = [];
  for (const weapon of weaponsWithin(game, ship, limits)) {
    for (const target of targets) {
      const aim = { weapon, target };
      for (const section of sectionsToAimAt(ship, aim)) {
        const shot = shotAt(game, ship, aim, limits.arcs, section);
        if (shot instanceof Shot) shots.push(shot);
      }
    }
  }
  return shots;
}

/** Every attack that the ship could declare now. */
export function shotsFor(game: Game, ship: Ship, limits: AttackLimits = {}): Shot[] {
  if (!isInPlay(ship) || game.holds('cannotAttack', ship) || game.holds('wastesAttack', ship)) return [];
  const shots = shotsInSight(game, ship, limits);
  return shots.length === 0 || groundingOf(game, ship) ? [] : game.query('shots', ship, shots);
}
