import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { ig88A } from './ig-88a.js';

testCard(ig88A, {
  'recovers a shield for a kill': () =>
    expect(
      attackWith('ig88a', { state: { shields: 1 }, blue: TWO_TIES, roll: 'hit hit hit' }).use('card:ig88a').red.shields,
    ).toBe(2),
  'recovers none for a wound, or for Fel’s Wrath': () => {
    expect(attackWith('ig88a', { state: { shields: 1 }, roll: 'hit' }).offers('card:ig88a')).toBe(false);
    expect(
      attackWith('ig88a', { state: { shields: 1 }, blue: ['felswrath'], roll: 'hit hit hit' }).offers('card:ig88a'),
    ).toBe(false);
  },
});
