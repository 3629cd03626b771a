import { LRUCache } from 'lru-cache';
import { DIE_FACES, type DieKind, type DieResult } from '../core/die.js';

/** The attacker's dice, range bonus included, and the tokens it is willing to spend. */
export interface AttackPool {
  dice: number;
  focus?: boolean;
  targetLock?: boolean;
}

/** The defender's dice, range and obstruction bonuses included, and the tokens it is willing to spend. */
export interface DefensePool {
  dice: number;
  focus?: boolean;
  evade?: boolean;
}

export interface AttackOdds {
  /**
   * The mean number of uncanceled hit and crit results.
   * @format double
   */
  readonly expectedDamage: number;
  /**
   * The mean number of uncanceled crit results.
   * @format double
   */
  readonly expectedCrits: number;
  /**
   * The chance of at least one uncanceled result.
   * @format double
   */
  readonly hitChance: number;
  /**
   * The chance of exactly 0, 1, 2... damage, up to one for each attack die.
   * @format double
   */
  readonly distribution: readonly number[];
}

const remembered = new LRUCache<string, AttackOdds>({ max: 2048 });

/** The odds of one attack from dice and tokens alone, worked out rather than sampled. The answer is shared and frozen. */
export function attackOdds(attack: AttackPool, defense: DefensePool): AttackOdds {
  const key = `${attack.dice} ${!attack.focus} ${!attack.targetLock} ${defense.dice} ${!defense.focus} ${!defense.evade}`;
  let odds = remembered.get(key);
  if (!odds) remembered.set(key, (odds = workOut(attack, defense)));
  return odds;
}

function workOut(attack: AttackPool, defense: DefensePool): AttackOdds {
  for (const { dice } of [attack, defense]) {
    if (!Number.isInteger(dice) || dice < 0) throw new RangeError(`A pool cannot hold ${dice} dice.`);
  }
  const die = modifiedAttackDie(attack);
  const evades = evadeCounts(defense);
  const distribution = new Array<number>(attack.dice + 1).fill(0);
  let expectedCrits = 0;

  binomial(attack.dice, die.damage).forEach((rolledChance, rolled) => {
    const crits = binomial(rolled, die.crit / die.damage);
    evades.forEach((evadedChance, evaded) => {
      const damage = Math.max(0, rolled - evaded);
      const chance = rolledChance * evadedChance;
      distribution[damage] = (distribution[damage] ?? 0) + chance;
      // Evades cancel hits first, so the crits are the last to go.
      expectedCrits += chance * mean(crits, (count) => Math.min(count, damage));
    });
  });

  return Object.freeze({
    expectedDamage: mean(distribution, (damage) => damage),
    expectedCrits,
    // A large pool's chances can sum to a rounding error above 1.
    hitChance: Math.min(1, mean(distribution, Math.sign)),
    distribution: Object.freeze(distribution),
  });
}

/** The chances that one attack die ends as a hit or crit, and as a crit. A lock rerolls whatever would not count. */
function modifiedAttackDie({ focus, targetLock }: AttackPool): { damage: number; crit: number } {
  const damage = chanceOf('attack', focus ? ['hit', 'crit', 'focus'] : ['hit', 'crit']);
  const rolls = targetLock ? 1 + (1 - damage) : 1;
  return { damage: damage * rolls, crit: chanceOf('attack', ['crit']) * rolls };
}

/** The chance of each number of evade results. An evade token adds one, even to an empty pool. */
function evadeCounts({ dice, focus, evade }: DefensePool): number[] {
  const rolled = binomial(dice, chanceOf('defense', focus ? ['evade', 'focus'] : ['evade']));
  return evade ? [0, ...rolled] : rolled;
}

function chanceOf(kind: DieKind, results: DieResult[]): number {
  return DIE_FACES[kind].filter((face) => results.includes(face)).length / DIE_FACES[kind].length;
}

/** The chance of each number of successes, built a die at a time so that no factorial can overflow. */
function binomial(dice: number, success: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = [...before, 0].map((chance, count) => chance * (1 - success) + (before[count - 1] ?? 0) * success);
  }
  return chances;
}

function mean(chances: readonly number[], valueOf: (count: number) => number): number {
  return chances.reduce((sum, chance, count) => sum + chance * valueOf(count), 0);
}
