import { attackWith, testCard } from '../../../testing/index.js';
import { bistan } from './bistan.js';

testCard(bistan, {
  'turns a hit into a crit': () =>
    expect(attackWith('kashyyykdefender bistan', { roll: 'hit' }).use('card:bistan').results('attack')).toBe(
      'crit blank blank',
    ),
  'not at Range 3': () =>
    expect(attackWith('kashyyykdefender bistan', { roll: 'hit', range: 3 }).offers('card:bistan')).toBe(false),
});
