import { defendWith, testCard } from '../../../testing/index.js';
import { countdown } from './countdown.js';

testCard(countdown, {
  'takes a damage and a stress in place of the attack': () => {
    const match = defendWith('countdown', { roll: 'crit crit' }).use('card:countdown');
    expect([match.suffered('red-1'), match.red.tokens.stress, match.events('results-compared')[0]?.hit]).toEqual([
      1,
      1,
      false,
    ]);
  },
  'cannot while stressed': () =>
    expect(defendWith('countdown', { state: { tokens: { stress: 1 } }, roll: 'hit' }).offers('card:countdown')).toBe(
      false,
    ),
});
