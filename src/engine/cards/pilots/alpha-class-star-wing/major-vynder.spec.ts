import { defendWith, diceCount, testCard } from '../../../testing/index.js';
import { majorVynder } from './major-vynder.js';

testCard(majorVynder, {
  'rolls another die only while his weapons are disabled': () =>
    expect(
      [{ 'weapons-disabled': 1 }, {}].map((tokens) =>
        diceCount(defendWith('majorvynder', { state: { tokens } }), 'defense'),
      ),
    ).toEqual([3, 2]),
});
