import type { PrintedArc } from '../../catalog/index.js';
import {
  type Attack,
  type Game,
  hasToken,
  isInPlay,
  type Nothing,
  outlineOfPiece,
  type Query,
  type Ship,
  type ShipId,
  type WeaponRef,
} from '../../core/index.js';
import {
  boundsMeet,
  boundsOf,
  centreOfSection,
  crosses,
  distanceBetween,
  type End,
  measure,
  type Measurement,
  type Outline,
  outlineOf,
  partOf,
  RANGE_BAND,
  reachOf,
  shortestSegments,
} from '../../geometry/index.js';
import { hugeLineOfFire, sectionsInSight } from '../huge/arcs.js';
import { sectionHolding } from '../huge/sections.js';
import { arcsOf } from '../stats.js';
import { arcsHolding, isInSpan, isOnAsteroid, measureInArcs, obstaclesAround, targetsOf } from '../table.js';
import { paymentsFor } from '../tokens/spending.js';
import { type Weapon, weaponsOf } from './weapons.js';

/** An attack that could be declared. */
export interface Shot {
  weapon: Weapon;
  target: Ship;
  attack: Attack;
}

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

interface Aim {
  weapon: Weapon;
  target: Ship;
}

declare module '../../core/hooks.js' {
  interface Queries {
    /** The ships that it may declare as targets, before weapons are considered. */
    attackTargets: Query<Ship[]>;
    /** The range of the attack, once it is known that the weapon reaches. */
    attackRange: Query<number, { weapon: WeaponRef; target: Ship }>;
    /** About the attacker: what can obstruct its attack. */
    obstructions: Query<Outline[], Aim>;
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
    ignoresObstructions: Nothing;
  }
}

/** Whether tokens or an asteroid keep the ship from attacking, whatever it has in its sights. */
const isGrounded = (game: Game, ship: Ship): boolean =>
  hasToken(ship, 'cloak') || (isOnAsteroid(game, ship) && !game.holds('attacksFromAsteroids', ship));

/** Whether the ship has an opportunity to attack, with or without a target. */
export const hasChanceToAttack = (game: Game, ship: Ship): boolean =>
  isInPlay(ship) && !hasToken(ship, 'weapons-disabled') && !game.holds('cannotAttack', ship) && !isGrounded(game, ship);

export const wouldWasteAttack = (game: Game, ship: Ship): boolean =>
  game.holds('wastesAttack', ship) && hasChanceToAttack(game, ship);

/** The range of an attack as measured inside the attacker's firing arcs; null if the defender is in none. */
export function rangeInsideArc(game: Game, { attacker, defender, weapon }: Attack): number | null {
  const [ship, target] = [game.ship(attacker), game.ship(defender)];
  const line = measureInArcs(ship, target);
  return line && game.query('attackRange', ship, line.range, { weapon, target });
}

/** Of several shortest lines, the attacker takes a clear one. */
export function isObstructed({ from, to }: Measurement, obstructions: readonly Outline[]): boolean {
  const around = boundsOf(from.concat(to));
  const near = obstructions.filter((outline) => boundsMeet(around, boundsOf(outline)));
  return near.length > 0 && shortestSegments(from, to).every((line) => near.some((outline) => crosses(line, outline)));
}

function canPayFor(game: Game, ship: Ship, { weapon: { header: token, spends }, target }: Aim): boolean {
  const has = (purpose: 'header' | 'weapon'): boolean =>
    !token || paymentsFor(game, ship, { token, target: target.id, purpose }).length > 0;
  return has('header') && (!spends || has('weapon'));
}

function isForbidden(game: Game, ship: Ship, aim: Aim): boolean {
  return (
    (hasToken(ship, 'weapons-disabled') && !game.holds('firesWhileDisabled', ship, aim)) ||
    (ship.touching.includes(aim.target.id) && !game.holds('attacksWhileTouching', ship, aim)) ||
    game.holds('cannotFire', ship, aim)
  );
}

/** The line that sets the range of an attack with this weapon; null if the target is outside its arcs. */
export const lineOfFire = (ship: Ship, target: Ship, arcs: Weapon['arcs']): Measurement | null =>
  arcs === 'any' ? measure(ship, target) : measureInArcs(ship, target, arcs);

const firingSection = (ship: Ship, { uid }: Weapon): End => sectionHolding(ship, uid) ?? 'fore';

function shotAt(game: Game, ship: Ship, aim: Aim, onlyArcs?: PrintedArc[], section?: End): Shot | null {
  const { weapon } = aim;
  const target = section ? partOf(aim.target, section) : aim.target;
  if (distanceBetween(ship.pose, target.pose) > weapon.range.max * RANGE_BAND + reachOf(ship) + reachOf(target))
    return null;
  const arcs = onlyArcs ?? weapon.arcs;
  const line = ship.sections
    ? hugeLineOfFire(ship, target, firingSection(ship, weapon), arcs === 'any')
    : lineOfFire(ship, target, arcs);
  if (!line || !isInSpan(line.range, weapon.range) || isForbidden(game, ship, aim) || !canPayFor(game, ship, aim))
    return null;
  const hulls = game.state.ships.filter(
    (other) => other.sections && isInPlay(other) && other !== ship && other !== aim.target,
  );
  const obstructions = game.query(
    'obstructions',
    ship,
    obstaclesAround(game, ship)
      .filter(({ id }) => id !== target.id && id !== ship.id)
      .map((piece) => outlineOfPiece(game, piece))
      .concat(hulls.map((other) => outlineOf(other))),
    aim,
  );
  const { id, slot, uid, dice } = weapon;
  const attack: Attack = {
    attacker: ship.id,
    defender: target.id,
    weapon: { id, slot, uid, dice },
    range: game.query('attackRange', ship, line.range, aim),
    arcs: arcsHolding(ship, target, onlyArcs ?? arcsOf(ship)),
    obstructed: isObstructed(line, obstructions) && !game.holds('ignoresObstructions', ship),
    extraDice: { attack: 0, defense: 0 },
    attackDice: [],
    defenseDice: [],
    hits: 0,
    crits: 0,
    hit: false,
    damageSuffered: 0,
    cardsDealt: [],
  };
  if (section) attack.section = section;
  const inTheWay = attack.obstructed ? hulls.filter((other) => isObstructed(line, [outlineOf(other)])) : [];
  if (inTheWay.length > 0) attack.obstructedBy = inTheWay.map((other) => other.id);
  return { weapon, target: aim.target, attack };
}

/** A huge target offers a shot at each section that the attacker can see. */
function sectionsToAimAt(ship: Ship, { weapon, target }: Aim): (End | undefined)[] {
  if (!target.sections) return [undefined];
  return sectionsInSight(target, ship.sections ? centreOfSection(ship, firingSection(ship, weapon)) : ship.pose);
}

function isAllowed({ id, slot, reserved }: Weapon, { weapons, notWeapon }: AttackLimits): boolean {
  return (
    id !== notWeapon && (weapons ? weapons.includes(id) || (!reserved && weapons.includes(slot ?? '')) : !reserved)
  );
}

/** Every attack that the ship could declare now. */
export function shotsFor(game: Game, ship: Ship, limits: AttackLimits = {}): Shot[] {
  if (!isInPlay(ship) || game.holds('cannotAttack', ship) || game.holds('wastesAttack', ship)) return [];
  const targets = game
    .query('attackTargets', ship, targetsOf(game, ship))
    .filter(({ id }) => id !== limits.notTarget && id === (limits.target ?? id));
  const weapons = weaponsOf(game, ship)
    .filter((weapon) => isAllowed(weapon, limits) && weapon.uid === (limits.card ?? weapon.uid))
    .filter(({ uid }) => !(limits.unfired && ship.round.fired?.includes(uid ?? 0)));
  const shots: Shot[] = [];
  for (const weapon of weapons) {
    for (const target of targets) {
      const aim = { weapon, target };
      for (const section of sectionsToAimAt(ship, aim)) {
        const shot = shotAt(game, ship, aim, limits.arcs, section);
        if (shot) shots.push(shot);
      }
    }
  }
  return shots.length === 0 || isGrounded(game, ship) ? [] : game.query('shots', ship, shots);
}
