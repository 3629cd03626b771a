import { epic, GR75, testCard, tieAt, xWingAt } from '../../testing/index.js';
import { commandPodCasualties } from './command-pod-casualties.js';

testCard(commandPodCasualties, {
  'stresses friends': () => {
    const match = epic(GR75, {
      state: { shields: 0 },
      wingmen: [xWingAt(1200, 100)],
      blue: [tieAt(450, 50)],
      damageCards: ['command-pod-casualties'],
    });
    match.attack({ by: 'blue-1', target: 'red-1:aft', roll: 'crit' }).use('red-2');
    expect([match.gained('red-2', 'stress'), match.red.damage[0]?.faceUp]).toEqual([2, false]);
  },
});
