import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { zuckuss } from './zuckuss.js';

testCard(zuckuss, {
  'adds a die to both rolls': () => {
    const match = attackWith('zuckuss').use('card:zuckuss').finishAttack();
    expect([diceCount(match, 'attack'), diceCount(match, 'defense')]).toEqual([4, 4]);
  },
  'adds none when declined': () => {
    const match = attackWith('zuckuss').choose('pass').finishAttack();
    expect([diceCount(match, 'attack'), diceCount(match, 'defense')]).toEqual([3, 3]);
  },
});
