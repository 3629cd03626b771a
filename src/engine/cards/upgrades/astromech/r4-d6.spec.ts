import { defendWith, testCard } from '../../../testing/index.js';
import { r4d6 } from './r4-d6.js';

const battered = (roll: string) =>
  defendWith('goldsquadronpilot r4d6', { blue: ['alphasquadronpilot'], range: 1, roll });

testCard(r4d6, {
  'takes stress for each hit beyond two': () => {
    const match = battered('hit hit hit hit').use('card:r4d6');
    expect([match.suffered('red-1'), match.gained('red-1', 'stress')]).toEqual([2, 2]);
  },
  'does not count crits': () => expect(battered('hit hit crit').offers('card:r4d6')).toBe(false),
});
