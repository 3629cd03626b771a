import { tableWith, testCard } from '../../../testing/index.js';
import { r5tk } from './r5-tk.js';

testCard(r5tk, {
  'locks and attacks a friend': () => {
    const match = tableWith('syndicatethug r5tk', {
      phase: 'planning',
      wingmen: [['binayrepirate', { at: [450, 450] }]],
    });
    match.fly().use('target-lock:red-2').attack({ target: 'red-2', roll: 'hit' }).finishAttack();
    expect(match.suffered('red-2')).toBe(1);
  },
});
