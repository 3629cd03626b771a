import { LRUCache } from 'lru-cache';
import type { RollChange } from '../core/dice-effect.js';
import { type RollOutcome, rollOutcomes, type RollPlan } from './roll-odds.js';

/** All that decides an attack's damage, with no card named. */
export interface AttackPlan {
  attack: RollPlan;
  defense: RollPlan;
  /** Results that evades cannot cancel. */
  safe: { hits: number; crits: number };
  hitsAnyway: boolean;
  twice: boolean;
  /** For a weapon that cancels its dice. */
  damageOnHit: number | undefined;
}

export interface PlannedOdds {
  readonly expectedDamage: number;
  readonly hitChance: number;
}

const remembered = new LRUCache<string, PlannedOdds>({ max: 4096 });

function keyOfChange(change: RollChange): string {
  if ('results' in change) return `${change.type}${change.results.join()}`;
  const how = change.type === 'reroll' ? change.exactly : `${change.to}${change.barsReroll}`;
  return `${change.of.join()}${change.count}${how}`;
}

function keyOfRoll({ dice, modifiers, budget }: RollPlan): string {
  let key = `${dice}:${budget.join()}`;
  for (const { change, optional, hostile, pays } of modifiers)
    key += `:${keyOfChange(change)}${optional ? '?' : '!'}${hostile ? '-' : '+'}${pays.join()}`;
  return key;
}

const keyOf = ({ attack, defense, safe, hitsAnyway, twice, damageOnHit }: AttackPlan): string =>
  `${keyOfRoll(attack)} ${keyOfRoll(defense)} ${safe.hits} ${safe.crits}${hitsAnyway ? '!' : ' '}${twice ? '2' : '1'}${damageOnHit ?? ''}`;

/** Exact odds. An attack that is performed twice has for its second half what the first left unspent. */
export function plannedOdds(plan: AttackPlan): PlannedOdds {
  const key = keyOf(plan);
  let odds = remembered.get(key);
  if (!odds) remembered.set(key, (odds = workOut(plan)));
  return odds;
}

function workOut(plan: AttackPlan): PlannedOdds {
  const { safe, twice, damageOnHit } = plan;
  const defenses = new Map<number, RollOutcome[]>();
  let [expectedDamage, missChance] = [0, 0];
  for (const attack of rollOutcomes(plan.attack)) {
    const rolled = attack.plain + attack.crits;
    const certain = Math.min(attack.plain, safe.hits) + Math.min(attack.crits, safe.crits);
    // Only with a second half to come is there a reason to save a token.
    const enough = twice ? rolled - certain : Infinity;
    if (!defenses.has(enough)) defenses.set(enough, rollOutcomes(plan.defense, enough));
    for (const defense of defenses.get(enough) ?? []) {
      const chance = attack.chance * defense.chance;
      const left = Math.max(certain, rolled - defense.plain);
      const hit = left > 0 || plan.hitsAnyway;
      const second = twice ? plannedOdds(secondHalf(plan, attack, defense)) : undefined;
      expectedDamage += chance * ((hit ? (damageOnHit ?? left) : 0) + (second?.expectedDamage ?? 0));
      if (!hit) missChance += chance * (1 - (second?.hitChance ?? 0));
    }
  }
  return { expectedDamage, hitChance: Math.max(0, 1 - missChance) };
}

const secondHalf = (plan: AttackPlan, attack: RollOutcome, defense: RollOutcome): AttackPlan => ({
  ...plan,
  attack: { ...plan.attack, budget: attack.budget },
  defense: { ...plan.defense, budget: defense.budget },
  twice: false,
});
