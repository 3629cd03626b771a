import { attackWith, testCard } from '../../../testing/index.js';
import { wingedGundark } from './winged-gundark.js';

testCard(wingedGundark, {
  'turns a hit into a crit at Range 1': () =>
    expect(attackWith('wingedgundark', { range: 1, roll: 'hit hit' }).use('card:wingedgundark').results('attack')).toBe(
      'crit hit blank',
    ),
  'does not at Range 2': () =>
    expect(attackWith('wingedgundark', { roll: 'hit' }).offers('card:wingedgundark')).toBe(false),
});
