import { attackWith, testCard } from '../../../testing/index.js';
import { hortonSalm } from './horton-salm.js';

testCard(hortonSalm, {
  'rerolls blanks at Range 2': () =>
    expect(
      attackWith('hortonsalm', { roll: 'focus blank' }).dice('hit').choose('card:hortonsalm').results('attack'),
    ).toBe('focus hit'),
  'does not at Range 1': () => expect(attackWith('hortonsalm', { range: 1 }).offers('card:hortonsalm')).toBe(false),
});
