import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { scourge } from './scourge.js';

testCard(scourge, {
  'rolls another die only against a damaged ship': () =>
    expect(
      [2, 3].map((hull) => diceCount(attackWith('scourge', { blue: [['academypilot', { hull }]] }), 'attack')),
    ).toEqual([3, 2]),
});
