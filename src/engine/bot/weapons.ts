import { hugeLayout, type PrintedArc, type ShipType, upgradeCard } from '../catalog/index.js';
import type { Quadrant, Rulebook, Traits } from '../core/index.js';
import { type Degrees, radians, RANGE_BAND } from '../geometry/index.js';
import { attackOdds } from '../odds/index.js';
import type { ShipView } from '../view/index.js';
import { type Box, extentOf, type Spot } from './moves.js';
import { traitsOfUpgrade } from './traits.js';

/** A wedge: the direction of its middle, and half of its width. */
interface Wedge {
  sin: number;
  cos: number;
  halfSin: number;
  halfCos: number;
}

/** What a weapon's text does to the worth of a shot. */
export interface ShotEffect {
  /** It is worth this much on a hit, whatever the dice show. */
  onHit?: number;
  attacks: number;
}

export interface Gun extends ShotEffect {
  dice: number;
  min: number;
  max: number;
  primary: boolean;
  /** Null for a weapon that fires all round. */
  arcs: Wedge[] | null;
  needs?: 'lock' | 'focus';
}

export interface Armed {
  id: string;
  box: Box;
  guns: readonly Gun[];
  agility: number;
}

/** The tokens that a ship has in combat, or is assumed to have. */
export interface CombatTokens {
  focus: boolean;
  evade: boolean;
  locks: readonly string[];
}

function wedge(from: Degrees, to: Degrees): Wedge {
  const [middle, half] = [radians(from + to) / 2, radians(to - from) / 2];
  return { sin: Math.sin(middle), cos: Math.cos(middle), halfSin: Math.sin(half), halfCos: Math.cos(half) };
}

const QUADRANTS: Record<Quadrant, Wedge> = {
  front: wedge(-41, 41),
  right: wedge(41, 139),
  rear: wedge(139, 221),
  left: wedge(-139, -41),
};
const PRINTED: Partial<Record<PrintedArc, Wedge>> = {
  primary: QUADRANTS.front,
  'auxiliary-rear': QUADRANTS.rear,
  'auxiliary-180': wedge(-90, 90),
};

function hugeArcs(type: ShipType, section: 'fore' | 'aft' = 'fore'): Wedge[] {
  const arc = hugeLayout(type).arcs[section];
  return arc ? [wedge(arc.from, arc.to), wedge(-arc.to, -arc.from)] : [];
}

/** What a hit is worth besides its damage, for a weapon that cancels its dice. */
const ION = 0.7;
const OTHER_EFFECT = 0.2;

export function shotEffectOf({ weapon = {}, dealsIon }: Traits): ShotEffect {
  const { twice, damageOnHit } = weapon;
  const attacks = twice ? 2 : 1;
  return damageOnHit === undefined
    ? { attacks }
    : { attacks, onHit: (damageOnHit || OTHER_EFFECT) + (dealsIon ? ION : 0) };
}

/** A ship's weapons, as far as its cards' traits tell. */
export function gunsOf(rulebook: Rulebook, ship: ShipView, type: ShipType | undefined): Gun[] {
  const huge = type?.size === 'huge';
  const printed = huge
    ? hugeArcs(type)
    : [
        ...(type?.arcs ?? []).flatMap((arc) => PRINTED[arc] ?? []),
        ...(ship.mobileArc ? [QUADRANTS[ship.mobileArc]] : []),
      ];
  const guns: Gun[] = [];
  const cannonAsTurret = ship.upgrades.some(({ xws }) => traitsOfUpgrade(rulebook, xws).cannonAsTurret);
  for (const { xws, discarded, section } of ship.upgrades) {
    const card = upgradeCard(xws);
    const traits = traitsOfUpgrade(rulebook, xws);
    if (discarded || !card.range || !card.attack || card.slot === 'ept') continue;
    const { turret = false, header } = traits.weapon ?? {};
    const allRound = turret || (cannonAsTurret && card.slot === 'cannon');
    guns.push({
      ...shotEffectOf(traits),
      ...card.range,
      dice: card.attack,
      primary: false,
      arcs: allRound ? null : huge ? hugeArcs(type, section) : [QUADRANTS.front],
      needs: header === undefined ? undefined : header === 'focus' ? 'focus' : 'lock',
    });
  }
  if (ship.attack === null || (cannonAsTurret && guns.some(({ arcs }) => !arcs))) return guns;
  const range = huge ? { min: 2, max: 4 } : { min: 1, max: type ? 3 : 2 };
  return [
    { ...range, attacks: 1, dice: ship.attack, primary: true, arcs: type?.turret === false ? printed : null },
    ...guns,
  ];
}

const MOST_DICE = 15;
const KNOWN: ({ expectedDamage: number; hitChance: number } | undefined)[] = Array.from({ length: 1 << 12 });

function oddsOf(
  attack: number,
  focus: boolean,
  lock: boolean,
  defense: number,
  defenderTokens: CombatTokens,
): NonNullable<(typeof KNOWN)[0]> {
  const [red, green] = [Math.min(MOST_DICE, attack), Math.min(MOST_DICE, defense)];
  const key =
    (red << 8) | (green << 4) | (+focus << 3) | (+lock << 2) | (+defenderTokens.focus << 1) | +defenderTokens.evade;
  return (KNOWN[key] ??= attackOdds(
    { dice: red, focus, targetLock: lock },
    { dice: green, focus: defenderTokens.focus, evade: defenderTokens.evade },
  ));
}

/** The damage to expect from a ship's best weapon; 0 with no shot. Obstructions are left out. */
export function damageFrom(
  ship: Armed,
  at: Spot,
  combatTokens: CombatTokens,
  target: Armed,
  there: Spot,
  defenderTokens: CombatTokens,
): number {
  const dx = there.x - at.x;
  const dy = there.y - at.y;
  const distance = Math.sqrt(dx * dx + dy * dy) || 1;
  const [x, y] = [dx / distance, dy / distance];
  const gap = distance - extentOf(ship.box, at, x, y) - extentOf(target.box, there, x, y);
  if (gap < 1 || gap > 5 * RANGE_BAND) return 0;
  const range = Math.ceil(gap / RANGE_BAND);
  const right = dx * at.cos - dy * at.sin;
  const forward = dx * at.sin + dy * at.cos;
  const holds = ({ sin, cos, halfSin, halfCos }: Wedge): boolean =>
    Math.abs(right * cos - forward * sin) * halfCos - (right * sin + forward * cos) * halfSin <
    1.1 * target.box.halfWidth;
  const locked = combatTokens.locks.includes(target.id);
  let best = 0;
  for (const { dice, min, max, primary, arcs, needs, onHit, attacks } of ship.guns) {
    if (range < min || range > max || (needs === 'lock' && !locked) || (needs === 'focus' && !combatTokens.focus))
      continue;
    if (arcs && !arcs.some(holds)) continue;
    const odds = oddsOf(
      dice + Number(primary && range === 1),
      combatTokens.focus,
      locked && needs !== 'lock',
      target.agility + Number(primary && range >= 3),
      defenderTokens,
    );
    best = Math.max(best, attacks * (onHit === undefined ? odds.expectedDamage : onHit * odds.hitChance));
  }
  return best;
}
