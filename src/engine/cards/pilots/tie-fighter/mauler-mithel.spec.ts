import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { maulerMithel } from './mauler-mithel.js';

testCard(maulerMithel, {
  'rolls another die only at Range 1': () =>
    expect([1, 2].map((range) => diceCount(attackWith('maulermithel', { range }), 'attack'))).toEqual([4, 2]),
});
