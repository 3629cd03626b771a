import { attackWith, defendWith, isDiscarded, testCard } from '../../../testing/index.js';
import { firstOrderVanguard } from './first-order-vanguard.js';

const VANGUARD = 'sienarjaemusanalyst firstordervanguard';

testCard(firstOrderVanguard, {
  'rerolls a die against the only ship in arc': () =>
    expect(attackWith(VANGUARD).use('card:firstordervanguard', { dice: 'hit' }).suffered('blue-1')).toBe(1),
  'not with another there': () =>
    expect(attackWith(VANGUARD, { blue: ['academypilot', 'academypilot'] }).offers('card:firstordervanguard')).toBe(
      false,
    ),
  'is discarded to reroll every defense die': () => {
    const match = defendWith(VANGUARD, { defense: 'evade' }).use('card:firstordervanguard', {
      dice: 'focus focus focus',
    });
    expect([match.results('defense'), isDiscarded(match, 'firstordervanguard')]).toEqual(['focus focus focus', true]);
  },
});
