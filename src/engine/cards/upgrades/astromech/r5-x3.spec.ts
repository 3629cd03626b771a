import { asteroidAt, flyWith, testCard } from '../../../testing/index.js';
import { r5x3 } from './r5-x3.js';

testCard(r5x3, {
  'ignores an asteroid for moving, acting and attacking': () => {
    const match = flyWith('rookiepilot r5x3', '2-straight', { pieces: [asteroidAt(450, 440)], dice: 'hit' })
      .use('card:r5x3')
      .use('focus', { ship: 'red-1' });
    expect([match.suffered('red-1'), match.option('primary:blue-1').obstructed]).toEqual([0, false]);
  },
  'is not asked on an empty table': () =>
    expect(flyWith('rookiepilot r5x3', '2-straight').offers('card:r5x3')).toBe(false),
  '[FAQ: R5-X3] clears its own line of fire, but not the enemy’s': () => {
    const match = flyWith('rookiepilot r5x3', '1-straight', { pieces: [asteroidAt(450, 480)] }).use('card:r5x3');
    expect([match.option('primary:blue-1').obstructed, match.option('primary:red-1').obstructed]).toEqual([
      false,
      true,
    ]);
  },
});
