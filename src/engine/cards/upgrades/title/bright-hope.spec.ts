import { epic, GR75, strafe, testCard, tieAt } from '../../../testing/index.js';
import { brightHope } from './bright-hope.js';

testCard(brightHope, {
  'doubles a fore reinforce': () => {
    const match = strafe(
      epic(`${GR75} brighthope`, { state: { tokens: { 'reinforce-fore': 1 } } }),
      'hit hit',
    ).finishAttack();
    expect([match.suffered('red-1'), match.red.maxEnergy]).toEqual([0, 6]);
  },
  'does not double an aft reinforce': () =>
    expect(
      epic(`${GR75} brighthope`, { state: { tokens: { 'reinforce-aft': 1 } }, blue: [tieAt(450, 20)] })
        .attack({ by: 'blue-1', target: 'red-1:aft', roll: 'hit hit' })
        .finishAttack()
        .suffered('red-1'),
    ).toBe(1),
});
