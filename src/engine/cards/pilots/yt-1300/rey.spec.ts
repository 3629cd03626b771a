import { attackWith, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { rey } from './rey.js';

testCard(rey, {
  'rerolls two blanks against a ship in her arc': () =>
    expect(attackWith('rey').dice('hit hit hit').choose('card:rey').results('attack')).toBe('hit hit blank'),
  'does not against one behind her': () =>
    expect(attackWith('rey', { blue: ON_THE_TAIL }).offers('card:rey')).toBe(false),
});
