import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { expertise } from './expertise.js';

testCard(expertise, {
  'turns every focus result into a hit': () =>
    expect(
      attackWith('redsquadronveteran expertise', { roll: 'focus focus' }).use('card:expertise').results('attack'),
    ).toBe('hit hit blank'),
  'not when stressed': () =>
    expect(
      attackWith('redsquadronveteran expertise', { roll: 'focus', state: STRESSED }).offers('card:expertise'),
    ).toBe(false),
});
