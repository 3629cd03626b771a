import fc from 'fast-check';
import { intervalOf } from './card-tallies.js';
import { periodsBetween, periodsHolding } from './periods.js';

const NOW = Date.UTC(2030, 5, 15);
const time = fc.date({ min: new Date('2025-11-01'), max: new Date(NOW), noInvalidDate: true });
const day = (date: Date) => date.toISOString().slice(0, 10);

it('counts a match once if its day is in the span, and otherwise not at all', () => {
  const bound = fc.option(time, { nil: undefined });
  const property = fc.property(time, bound, bound, (created, from, to) => {
    const periods = periodsBetween(from, to, NOW);
    const isIn = (!from || day(from) <= day(created)) && (!to || day(created) <= day(to));
    expect(periodsHolding(created).filter((period) => periods.includes(period))).toHaveLength(Number(isIn));
    expect(periods.length).toBeLessThan(120);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  [5, 10, 0.2366, 0.7634],
  [0, 10, 0, 0.2775],
  [81, 263, 0.2553, 0.3662],
])("gives Wilson's interval for %i wins in %i", (wins, games, low, high) => {
  expect(intervalOf(wins, games)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});
