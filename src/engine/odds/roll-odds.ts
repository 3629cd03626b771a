// The results of one roll, once both players have modified it as best they can.
import type { RollChange } from '../core/dice-effect.js';
import { DIE_FACES, type DieKind, type DieResult } from '../core/die.js';

export interface Modifier {
  change: RollChange;
  optional: boolean;
  /** The player who decides on it wants a bad roll. */
  hostile: boolean;
  /** The places in the plan's `budget` that it takes one from. */
  pays: number[];
}

/** A roll and all that can be done to it, in order. `budget` counts the tokens, and the uses that are left of cards. */
export interface RollPlan {
  kind: DieKind;
  dice: number;
  modifiers: Modifier[];
  budget: readonly number[];
}

export interface RollOutcome {
  chance: number;
  /** Hits or evades. */
  plain: number;
  crits: number;
  /** What is left of it. */
  budget: readonly number[];
}

/** `pool` counts the dice that show each result, and then those that show it and have been rerolled. */
interface Position {
  pool: readonly number[];
  rolling: number;
  budget: readonly number[];
}

const [BLANK, FOCUS, PLAIN, CRIT, REROLLED] = [0, 1, 2, 3, 4];
const PLACES: Record<DieResult, number> = { blank: BLANK, focus: FOCUS, hit: PLAIN, evade: PLAIN, crit: CRIT };
const EMPTY: readonly number[] = [0, 0, 0, 0, 0, 0, 0, 0];
/** A critical hit is worth a little more than a hit, and no token is spent for less than that. */
const CRIT_BONUS = 1e-4;
const LEAST_GAIN = 1e-9;

const showing = (pool: readonly number[], place: number): number => (pool[place] ?? 0) + (pool[place + REROLLED] ?? 0);
const plus = (pool: readonly number[], place: number, count: number): number[] =>
  pool.with(place, (pool[place] ?? 0) + count);
const keyOf = ({ pool, rolling, budget }: Position): string => String.fromCharCode(rolling, ...pool, ...budget);

/** Changes up to `count` dice, taking the results in the order given and rerolled dice first. */
function changed(pool: readonly number[], order: number[], count: number, to: number): readonly number[] {
  let [result, left] = [pool, count];
  for (const place of order.flatMap((each) => [each + REROLLED, each])) {
    const taken = Math.min(left, result[place] ?? 0);
    result = plus(plus(result, place, -taken), place >= REROLLED ? (to % REROLLED) + REROLLED : to, taken);
    left -= taken;
  }
  return result;
}

/** The sensible ways to use a modifier, each as the dice that are kept and how many are rolled again. */
function usesOf({ change, hostile, optional }: Modifier, pool: readonly number[]): [readonly number[], number][] {
  if ('results' in change) {
    const kept = change.type === 'add' ? pool : EMPTY;
    return [[change.results.reduce((dice, result) => plus(dice, PLACES[result], 1), kept), 0]];
  }
  const places = [...new Set(change.of.map((result) => PLACES[result]))].sort();
  if (change.type === 'change') {
    const to = PLACES[change.to];
    const from = places.filter((place) => (optional ? place !== to && place > to === hostile : place !== to));
    const orders = hostile
      ? [from.toReversed()]
      : from[1] === FOCUS
        ? [from, [FOCUS, BLANK, ...from.slice(2)]]
        : [from];
    return orders.map((order) => [changed(pool, order, change.count, to + (change.barsReroll ? REROLLED : 0)), 0]);
  }
  if (change.exactly)
    return [[EMPTY.slice(0, REROLLED).concat(pool.slice(REROLLED)), pool.slice(0, REROLLED).reduce((a, b) => a + b)]];
  const [one, other] = hostile ? [PLAIN, CRIT] : [BLANK, FOCUS];
  const most = (place: number): number => (places.includes(place) ? (pool[place] ?? 0) : 0);
  const uses: [readonly number[], number][] = [];
  for (let first = 0; first <= Math.min(most(one), change.count); first++) {
    for (let second = first > 0 ? 0 : 1; second <= Math.min(most(other), change.count - first); second++)
      uses.push([plus(plus(pool, one, -first), other, -second), first + second]);
  }
  return uses;
}

/** Expectimax over the modifiers in their order. */
class Roll {
  private readonly values: Map<string, number>[];
  /** From this step on, it no longer matters which dice have been rerolled. */
  private readonly pastRerolls: number;
  private readonly faces: [place: number, chance: number][];

  constructor(
    private readonly plan: RollPlan,
    private readonly enough: number,
  ) {
    this.values = [...plan.modifiers, null].map(() => new Map<string, number>());
    this.pastRerolls = plan.modifiers.findLastIndex(({ change }) => change.type === 'reroll') + 1;
    const faces = DIE_FACES[plan.kind];
    this.faces = [...new Set(faces)].map((face) => [
      PLACES[face],
      faces.filter((one) => one === face).length / faces.length,
    ]);
  }

  outcomes(): RollOutcome[] {
    const { dice, budget, modifiers } = this.plan;
    let spread = this.rolled(0, [[{ pool: EMPTY, rolling: dice, budget }, 1]]);
    for (const [step, modifier] of modifiers.entries())
      spread = this.rolled(
        step + 1,
        spread.map(([position, chance]) => [this.best(step, modifier, position), chance]),
      );
    const outcomes = new Map<string, RollOutcome>();
    for (const [{ pool, budget: left }, chance] of spread) {
      const [plain, crits] = [showing(pool, PLAIN), showing(pool, CRIT)];
      const key = String.fromCharCode(plain, crits, ...left);
      outcomes.set(key, { plain, crits, budget: left, chance: chance + (outcomes.get(key)?.chance ?? 0) });
    }
    return [...outcomes.values()];
  }

  /** The positions once every die has landed, each only once. */
  private rolled(step: number, spread: [Position, number][]): [Position, number][] {
    const merged = new Map<string, [Position, number]>();
    for (const [position, chance] of spread) {
      for (const [next, share] of position.rolling > 0 ? this.landings(step, position) : [[position, 1] as const])
        merged.set(keyOf(next), [next, chance * share + (merged.get(keyOf(next))?.[1] ?? 0)]);
    }
    const result = [...merged.values()];
    return result.some(([{ rolling }]) => rolling > 0) ? this.rolled(step, result) : result;
  }

  private landings(step: number, { pool, rolling, budget }: Position): [Position, number][] {
    const offset = step > 0 && step < this.pastRerolls ? REROLLED : 0;
    return this.faces.map(([place, chance]) => [
      { pool: plus(pool, place + offset, 1), rolling: rolling - 1, budget },
      chance,
    ]);
  }

  private best(step: number, modifier: Modifier, position: Position): Position {
    const budget = modifier.pays.reduce((left, place) => plus(left, place, -1), position.budget);
    if (budget.some((left) => left < 0)) return position;
    const worthOf = (next: Position): number => this.valueAt(step + 1, next) * (modifier.hostile ? -1 : 1);
    let [best, most] = [position, modifier.optional ? worthOf(position) : -Infinity];
    for (const [pool, rolling] of usesOf(modifier, position.pool)) {
      const worth = worthOf({ pool, rolling, budget });
      if (worth > most + LEAST_GAIN) [best, most] = [{ pool, rolling, budget }, worth];
    }
    return best;
  }

  private valueAt(step: number, position: Position): number {
    const key = keyOf(position);
    let value = this.values[step]?.get(key);
    if (value !== undefined) return value;
    const modifier = this.plan.modifiers[step];
    const crits = showing(position.pool, CRIT);
    if (position.rolling > 0)
      value = this.landings(step, position).reduce((sum, [next, chance]) => sum + chance * this.valueAt(step, next), 0);
    else if (modifier) value = this.valueAt(step + 1, this.best(step, modifier, position));
    else value = Math.min(this.enough, showing(position.pool, PLAIN) + crits) + CRIT_BONUS * crits;
    this.values[step]?.set(key, value);
    return value;
  }
}

/** The roller wants as many hits or evades as can be had, up to `enough`, and pays for nothing that gains none. */
export const rollOutcomes = (plan: RollPlan, enough = Infinity): RollOutcome[] => new Roll(plan, enough).outcomes();
