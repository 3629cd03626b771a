import type { Option } from '../core/index.js';
import type { Rated, Situation } from './situation.js';
import type { Unit } from './unit.js';
import { shotEffectOf } from './weapons.js';

/** What a card that is used up by firing must add to be worth firing. */
const ORDNANCE = 0.15;

/** The worth of one damage to it: positive for an enemy and negative for a friend. */
export const worthOfDamaging = (situation: Situation, unit: Unit | undefined): number =>
  unit ? unit.worth * (unit.side === situation.side ? -1 : 1) : 0;

function worthOfShot(situation: Situation, { source, costs, target, odds }: Option): number {
  const defender = situation.unit(target);
  // An option without odds is something that a card does in place of attacking, which the bot cannot value.
  if (!odds || !defender) return -0.1;
  const traits = situation.traitsOf(source);
  const besidesDamage = (shotEffectOf(traits).onHit ?? 0) - (traits.weapon?.damageOnHit ?? 0);
  const damage = odds.expectedDamage + besidesDamage * odds.hitChance;
  const isDoomed = defender.health === 0;
  const spent = costs?.includes('discard') ? ORDNANCE : 0;
  return worthOfDamaging(situation, defender) * (isDoomed ? 0 : Math.min(damage, defender.health)) - spent + 0.001;
}

export const rateAttacks = (situation: Situation): Rated[] =>
  situation.decision.options.map((option) => ({
    option,
    worth: option.id === 'pass' ? 0 : worthOfShot(situation, option),
  }));
