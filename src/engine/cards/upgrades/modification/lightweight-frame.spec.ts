import { defendWith, testCard } from '../../../testing/index.js';
import { lightweightFrame } from './lightweight-frame.js';

testCard(lightweightFrame, {
  'rolls another die only when outnumbered': () => {
    const damage = (range: number) =>
      defendWith('scimitarsquadronpilot lightweightframe', {
        range,
        roll: 'hit',
        defense: 'blank blank evade',
      }).suffered('red-1');
    expect([damage(1), damage(2)]).toEqual([0, 1]);
  },
});
