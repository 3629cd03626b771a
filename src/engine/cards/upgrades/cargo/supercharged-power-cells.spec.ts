import { diceCount, epic, isDiscarded, raider, testCard } from '../../../testing/index.js';
import { superchargedPowerCells } from './supercharged-power-cells.js';

testCard(superchargedPowerCells, {
  'add two dice': () => {
    expect(
      diceCount(epic(raider('superchargedpowercells')).attack().use('card:superchargedpowercells'), 'attack'),
    ).toBe(6);
  },
  'are kept when declined': () => {
    const match = epic(raider('superchargedpowercells')).attack().choose('pass');
    expect([diceCount(match, 'attack'), isDiscarded(match, 'superchargedpowercells')]).toEqual([4, false]);
  },
});
