import { diceCount, epic, raider, testCard } from '../../../testing/index.js';
import { superchargedPowerCells } from './supercharged-power-cells.js';

testCard(superchargedPowerCells, {
  'add two dice': () => {
    expect(
      diceCount(epic(raider('superchargedpowercells')).attack().use('card:superchargedpowercells'), 'attack'),
    ).toBe(6);
  },
});
