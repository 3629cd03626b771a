import type { PrintedArc, RangeSpan } from '../../catalog/index.js';
import type { Call, CardSource, Complete, Game, Query, Ship, WeaponRef } from '../../core/index.js';
import { arcsOf, pilotOf, primaryWeaponValueOf, typeOf } from '../stats.js';
import type { Spendable } from '../tokens/spending.js';

export interface Weapon extends WeaponRef {
  name: string;
  range: RangeSpan;
  /** The arcs that it fires from; `any` for a weapon that can attack outside them. */
  arcs: readonly PrintedArc[] | 'any';
  /** The token that its header calls for. */
  header?: Spendable;
  /** Whether firing spends that token. */
  spends?: boolean;
  /** Whether firing discards its card. */
  discards?: boolean;
  /** It attacks twice on one declaration. */
  twice?: boolean;
  /** It fires only when an ability names it. */
  reserved?: boolean;
  /** For a weapon that cancels its dice: the damage that a hit does. */
  damageOnHit?: number;
  /** The name of the effect that `fire` starts, which holds its text. */
  during?: string;
  /** The rest of its cost, and whatever lasts for the attack. */
  fire?: () => Call[];
}

declare module '../../core/hooks.js' {
  interface Queries {
    weapons: Query<Weapon[]>;
    /** Each weapon in turn, once all are gathered. */
    weapon: Query<Weapon>;
  }
}

const PRIMARY_ARCS: readonly PrintedArc[] = ['primary', 'auxiliary-rear', 'auxiliary-180', 'mobile'];

export const completeWeapon = (weapon: Weapon): Complete<Weapon> => ({
  id: weapon.id,
  name: weapon.name,
  slot: weapon.slot,
  uid: weapon.uid,
  dice: weapon.dice,
  arcs: weapon.arcs,
  range: weapon.range,
  header: weapon.header,
  spends: weapon.spends,
  discards: weapon.discards,
  twice: weapon.twice,
  reserved: weapon.reserved,
  damageOnHit: weapon.damageOnHit,
  during: weapon.during,
  fire: weapon.fire,
});

function primaryWeaponOf(game: Game, ship: Ship): Weapon[] {
  const dice = primaryWeaponValueOf(game, ship);
  if (dice === null) return [];
  const arcs = typeOf(ship)?.turret === false ? arcsOf(ship).filter((arc) => PRIMARY_ARCS.includes(arc)) : 'any';
  const range = pilotOf(ship)?.range ?? { min: 1, max: 3 };
  return [completeWeapon({ id: 'primary', name: 'Primary weapon', slot: null, uid: null, dice, arcs, range })];
}

/** The special arc is there for torpedoes. */
const withSpecialArc = (weapon: Weapon): Weapon =>
  weapon.slot === 'torpedo' && weapon.arcs !== 'any' ? { ...weapon, arcs: [...weapon.arcs, 'special'] } : weapon;

export const weaponsOf = (game: Game, ship: Ship): Weapon[] =>
  game
    .query('weapons', ship, primaryWeaponOf(game, ship))
    .map((weapon) => game.query('weapon', ship, withSpecialArc(weapon)));

/** Undefined for a weapon that is no card. */
export function cardOfWeapon({ id: ship, upgrades }: Ship, { uid }: WeaponRef): CardSource | undefined {
  const card = upgrades.find((upgrade) => upgrade.uid === uid)?.xws;
  return card === undefined ? undefined : { type: 'upgrade', card, ship };
}

export const isPrimary = ({ id }: WeaponRef): boolean => id === 'primary';
