import { attackWith, fireLocked, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { r3a2 } from './r3-a2.js';

testCard(r3a2, {
  'stresses both ships': () => {
    const match = attackWith('rookiepilot r3a2').use('card:r3a2');
    expect([match.red.tokens, match.blue.tokens]).toEqual([{ stress: 1 }, { stress: 1 }]);
  },
  'needs the defender in arc': () =>
    expect(fireLocked('goldsquadronpilot r3a2 dorsalturret', { blue: ON_THE_TAIL }).offers('card:r3a2')).toBe(false),
});
