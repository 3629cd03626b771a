import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { r3Astromech } from './r3-astromech.js';

testCard(r3Astromech, {
  'trades a focus result for an evade token': () => {
    const match = attackWith('rookiepilot r3astromech', { roll: 'hit focus' }).use('card:r3astromech');
    expect([match.results('attack'), match.red.tokens]).toEqual(['hit blank', { evade: 1 }]);
  },
  'not with a torpedo': () =>
    expect(fireLocked('rookiepilot r3astromech plasmatorpedoes', { roll: 'focus' }).offers('card:r3astromech')).toBe(
      false,
    ),
});
