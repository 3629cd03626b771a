import { flyWith, testCard } from '../../../testing/index.js';
import { r5d8 } from './r5-d8.js';

testCard(r5d8, {
  'discards a face-down card on an evade or focus': () =>
    expect(
      ['evade', 'focus', 'blank'].map(
        (dice) => flyWith('rookiepilot r5d8', '2-straight', { state: { hull: 2 } }).use('card:r5d8', { dice }).red.hull,
      ),
    ).toEqual([3, 3, 2]),
  'is not offered without a face-down card': () =>
    expect(flyWith('rookiepilot r5d8', '2-straight').offers('card:r5d8')).toBe(false),
});
