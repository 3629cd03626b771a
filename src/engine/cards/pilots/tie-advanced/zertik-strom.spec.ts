import { attackWith, defendWith, diceCount, testCard } from '../../../testing/index.js';
import { zertikStrom } from './zertik-strom.js';

testCard(zertikStrom, {
  'takes the Range 1 die from enemies, and keeps his own': () =>
    expect([defendWith, attackWith].map((fight) => diceCount(fight('zertikstrom', { range: 1 }), 'attack'))).toEqual([
      2, 3,
    ]),
});
