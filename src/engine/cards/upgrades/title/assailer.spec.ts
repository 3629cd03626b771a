import { epic, raider, strafe, testCard, tieAt } from '../../../testing/index.js';
import { assailer } from './assailer.js';

testCard(assailer, {
  'turns a focus on a reinforced section': () => {
    const start = (token) =>
      strafe(
        epic(raider('', 'assailer'), { state: { tokens: { [token]: 1 } }, blue: [tieAt(450, 620, 180)] }),
        'hit hit',
        'focus',
      );
    expect([
      start('reinforce-fore').use('card:assailer').results('defense'),
      start('reinforce-aft').offers('card:assailer'),
    ]).toEqual(['evade evade', false]);
  },
});
