import { LOCKED, TWO_TIES } from '../../../testing/cards/states.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { r7Astromech } from './r7-astromech.js';

testCard(r7Astromech, {
  'spends its lock to have attack dice rerolled': () => {
    const match = defendWith('rookiepilot r7astromech', { state: LOCKED, roll: 'hit hit' }).use('card:r7astromech');
    expect([match.suffered('red-1'), match.red.locks]).toEqual([0, []]);
  },
  'needs a lock on the attacker': () =>
    expect(
      defendWith('rookiepilot r7astromech', { state: LOCKED, blue: TWO_TIES, by: 'blue-2' }).offers('card:r7astromech'),
    ).toBe(false),
});
