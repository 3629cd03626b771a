import { attackWith, fireLocked, fireTwice, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { r3a2 } from './r3-a2.js';

testCard(r3a2, {
  'stresses both ships': () => {
    const match = attackWith('rookiepilot r3a2').use('card:r3a2');
    expect([match.red.tokens, match.blue.tokens]).toEqual([{ stress: 1 }, { stress: 1 }]);
  },
  'needs the defender in arc': () =>
    expect(fireLocked('goldsquadronpilot r3a2 dorsalturret', { blue: ON_THE_TAIL }).offers('card:r3a2')).toBe(false),
  '[FAQ: R3-A2] comes once in a double attack': () =>
    expect(fireTwice('goldsquadronpilot r3a2').use('card:r3a2').offers('card:r3a2')).toBe(false),
  '[FAQ: R3-A2] comes after the weapon is paid for': () => {
    const match = fireLocked('rookiepilot r3a2 protontorpedoes');
    expect([match.options, match.red.locks]).toEqual([['card:r3a2', 'pass'], []]);
  },
});
