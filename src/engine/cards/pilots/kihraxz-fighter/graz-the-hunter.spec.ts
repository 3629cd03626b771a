import { defendWith, diceCount, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { grazTheHunter } from './graz-the-hunter.js';

testCard(grazTheHunter, {
  'rolls another die only against a ship in his arc': () =>
    expect([undefined, ON_THE_TAIL].map((blue) => diceCount(defendWith('grazthehunter', { blue }), 'defense'))).toEqual(
      [3, 2],
    ),
});
