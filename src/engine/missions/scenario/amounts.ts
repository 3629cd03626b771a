import type { DieResult, SideId } from '../../core/index.js';
import type { Amount, Scenario } from './format/index.js';
import { lookUp } from './regions.js';
import { clamp, own } from './script.js';
import { playersIn, seatsOf } from './seats.js';
import type { Reading } from './table.js';
import { valueOn } from './things.js';

const MILLION = 1_000_000;

export const bounded = (value: number): number => clamp(value, -MILLION, MILLION);

export const isPerSide = ({ counters }: Scenario, counter: string): boolean =>
  counter === 'score' || own(counters, counter)?.perSide === true;

/** The name under which a match keeps a counter. */
export const tallyFor = (scenario: Scenario, counter: string, side: SideId | undefined): string =>
  isPerSide(scenario, counter) ? `${side ?? ''}-${counter}` : counter;

export const FACES: Record<string, DieResult> = {
  hits: 'hit',
  crits: 'crit',
  focuses: 'focus',
  evades: 'evade',
  blanks: 'blank',
};

export function valueNamed(read: Reading, name: string): string | number {
  const { script, table, scope } = read;
  const face = own(FACES, name);
  if (face) return scope.dice?.filter((result) => result === face).length ?? 0;
  switch (name) {
    case 'round':
      return table.round;
    case 'players':
      return playersIn(script.scenario, table.options);
    case 'sides-left':
      return new Set(read.pick('all-ships', ['surviving']).map(({ side }) => side)).size;
    case 'points-destroyed':
      return scope.side ? table.pointsDestroyedBy(scope.side) : 0;
    case 'this-side':
      return scope.side ?? '';
    case 'amount':
    case 'rolled':
      return scope[name] ?? 0;
  }
  const option = own(script.scenario.options, name);
  if (!option) return own(table.tallies, tallyFor(script.scenario, name, scope.side)) ?? 0;
  const value = own(table.options, name) ?? option.default;
  return typeof value === 'string' ? value : Number(value);
}

const add = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function valueOf(read: Reading, amount: Exclude<Amount, string | number>): number {
  const each = (amounts: Amount[]): number[] => amounts.map((one) => read.number(one));
  const fold = (amounts: Amount[], next: (a: number, b: number) => number): number =>
    amounts.length === 0 ? 0 : each(amounts).reduce((a, b) => bounded(next(a, b)));
  if ('count' in amount) return read.pick(amount.count).length;
  if ('total' in amount) return add(read.pick(amount.of).map((thing) => valueOn(read, thing, amount.total)));
  if ('eachSide' in amount)
    return add(read.sides(amount.of).map((side) => read.with({ side }).number(amount.eachSide)));
  if ('seats' in amount)
    return add(read.sides(amount.seats).map((side) => seatsOf(read.script.scenario, read.table.options, side)));
  if ('sum' in amount) return add(each(amount.sum));
  if ('difference' in amount) return fold(amount.difference, (a, b) => a - b);
  if ('product' in amount) return fold(amount.product, (a, b) => a * b);
  if ('quotient' in amount) return fold(amount.quotient, (a, b) => (b === 0 ? 0 : Math.floor(a / b)));
  if ('highest' in amount) return fold(amount.highest, Math.max);
  if ('lowest' in amount) return fold(amount.lowest, Math.min);
  return read.number(lookUp(amount.values, read.key(amount.by)) ?? 0);
}

export function numberOf(read: Reading, amount: Amount): number {
  if (typeof amount === 'number') return amount + 0;
  if (!read.table.spend(5)) return 0;
  const value = typeof amount === 'string' ? valueNamed(read, amount) : valueOf(read, amount);
  return typeof value === 'number' ? bounded(value) : 0;
}
