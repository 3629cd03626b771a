import { damagedBy } from '../../../testing/cards/states.js';
import { defendWith, diceCount, testCard } from '../../../testing/index.js';
import { commanderKenkirk } from './commander-kenkirk.js';

testCard(commanderKenkirk, {
  'is more agile once shieldless and damaged': () =>
    expect(
      [{ shields: 0, hull: 11 }, { shields: 0 }, { hull: 11 }].map((state) =>
        diceCount(defendWith('commanderkenkirk', { state }), 'defense'),
      ),
    ).toEqual([1, 0, 0]),
  '[FAQ: Commander Kenkirk] loses that agility to Structural Damage, or to Wedge': () =>
    expect(
      [
        defendWith('commanderkenkirk', { state: damagedBy('structural-damage') }),
        defendWith('commanderkenkirk', { state: { shields: 0, hull: 11 }, blue: ['wedgeantilles'] }),
      ].map((match) => diceCount(match, 'defense')),
    ).toEqual([0, 0]),
});
