import { attackWith, diceCount, isDiscarded, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { hotShotBlaster } from './hot-shot-blaster.js';

testCard(hotShotBlaster, {
  'fires once, in any direction': () => {
    const match = attackWith('blacksunsoldier hotshotblaster', { weapon: 'hotshotblaster', blue: ON_THE_TAIL });
    expect([diceCount(match, 'attack'), isDiscarded(match, 'hotshotblaster')]).toEqual([3, true]);
  },
});
