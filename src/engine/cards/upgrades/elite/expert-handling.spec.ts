import { asteroidAt, flyWith, testCard } from '../../../testing/index.js';
import { expertHandling } from './expert-handling.js';

testCard(expertHandling, {
  '[FAQ: Expert Handling] rolls for a stress and shakes off a lock': () => {
    const match = flyWith('wedgeantilles experthandling', '2-straight', {
      blue: [['academypilot', { locks: ['red-1'] }]],
    })
      .use('card:experthandling')
      .choose('barrel-roll:left')
      .choose('target-lock:blue-1');
    expect([match.red.pose?.x, match.red.tokens.stress, match.blue.locks]).toEqual([370, 1, []]);
  },
  'costs no stress with the icon': () =>
    expect(
      flyWith('blacksquadronpilot experthandling', '2-straight')
        .use('card:experthandling')
        .choose('barrel-roll:left')
        .gained('red-1', 'stress'),
    ).toBe(0),
  '[FAQ: Expert Handling] is a barrel roll, so a round has only one of the two': () => {
    const vader = () => flyWith('darthvader experthandling', '2-straight');
    expect([
      vader().use('barrel-roll:left', { ship: 'red-1' }).offers('card:experthandling'),
      vader().use('card:experthandling').choose('barrel-roll:left').offers('barrel-roll:right', 'red-1'),
    ]).toEqual([false, false]);
  },
  '[FAQ: Expert Handling] with no room to roll, leaves the ship its other actions': () => {
    const match = flyWith('wedgeantilles experthandling', '2-straight', {
      pieces: [asteroidAt(375, 420), asteroidAt(525, 420)],
    });
    match.option('focus', 'red-1');
    expect(match.options).not.toContain('card:experthandling');
  },
});
