import type { Progress } from '../../play/index.js';
import { whether } from '../kit/index.js';
import type { Comparison, Condition, Destroyed, Escaped } from './format/index.js';
import { own } from './script.js';
import type { Reading } from './table.js';
import { ANYWHERE, boundsTest } from './things.js';

export const isMet = ({ done, needed }: Progress): boolean => done >= needed;

function countOf(read: Reading, condition: Destroyed | Escaped): Progress {
  const needed = condition.atLeast === undefined ? undefined : read.number(condition.atLeast);
  if ('escaped' in condition) {
    const escaped = read.pick(condition.escaped, ANYWHERE).filter(({ status }) => status === 'escaped');
    return { done: Math.min(needed ?? 1, escaped.length), needed: needed ?? 1 };
  }
  const all = read.pick(condition.destroyed, ANYWHERE);
  return { done: all.filter(({ status }) => status === 'destroyed').length, needed: needed ?? Math.max(1, all.length) };
}

const compares = (read: Reading, { value, ...bounds }: Comparison): boolean =>
  boundsTest(read, bounds)(read.number(value));

export function isTrue(read: Reading, condition: Condition): boolean {
  const { table, scope, script } = read;
  if (!table.spend(5)) return false;
  if (condition === 'critical' || condition === 'fled') return scope[condition] === true;
  if (typeof condition === 'string') return read.number(condition) !== 0;
  if ('all' in condition) return condition.all.every((part) => read.holds(part));
  if ('any' in condition) return condition.any.some((part) => read.holds(part));
  if ('not' in condition) return !read.holds(condition.not);
  if ('value' in condition) return compares(read, condition);
  if ('exists' in condition) return read.pick(condition.exists).length > 0;
  if ('none' in condition) return read.pick(condition.none).length === 0;
  if ('option' in condition) {
    const { option, is } = condition;
    return (own(table.options, option) ?? own(script.scenario.options, option)?.default) === is;
  }
  if (!('round' in condition)) return isMet(countOf(read, condition));
  const { round } = condition;
  return Array.isArray(round) ? round.includes(table.round) : boundsTest(read, round)(table.round);
}

/** How near a condition is to holding, as far as that can be counted. */
export function progressOf(read: Reading, condition: Condition): Progress {
  if (typeof condition === 'string') return whether(read.holds(condition));
  if ('destroyed' in condition || 'escaped' in condition) return countOf(read, condition);
  if ('value' in condition && condition.atLeast !== undefined && (condition.atMost ?? condition.exactly) === undefined)
    return { done: read.number(condition.value), needed: read.number(condition.atLeast) };
  if ('all' in condition) {
    return condition.all
      .map((part) => progressOf(read, part))
      .reduce(
        (sum, part) => ({ done: sum.done + Math.min(part.done, part.needed), needed: sum.needed + part.needed }),
        {
          done: 0,
          needed: 0,
        },
      );
  }
  if (!('any' in condition)) return whether(read.holds(condition));
  const parts = condition.any.map((part) => progressOf(read, part));
  return parts.sort((a, b) => a.needed - a.done - (b.needed - b.done))[0] ?? whether(false);
}
