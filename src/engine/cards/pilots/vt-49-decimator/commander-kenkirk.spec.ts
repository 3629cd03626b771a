import { defendWith, diceCount, testCard } from '../../../testing/index.js';
import { commanderKenkirk } from './commander-kenkirk.js';

testCard(commanderKenkirk, {
  'is more agile once shieldless and damaged': () =>
    expect(
      [{ shields: 0, hull: 11 }, { shields: 0 }, { hull: 11 }].map((state) =>
        diceCount(defendWith('commanderkenkirk', { state }), 'defense'),
      ),
    ).toEqual([1, 0, 0]),
});
