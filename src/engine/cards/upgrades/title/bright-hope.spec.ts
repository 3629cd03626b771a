import { epic, GR75, strafe, testCard } from '../../../testing/index.js';
import { brightHope } from './bright-hope.js';

testCard(brightHope, {
  'doubles a fore reinforce': () => {
    const match = strafe(
      epic(`${GR75} brighthope`, { state: { tokens: { 'reinforce-fore': 1 } } }),
      'hit hit',
    ).finishAttack();
    expect([match.suffered('red-1'), match.red.maxEnergy]).toEqual([0, 6]);
  },
});
