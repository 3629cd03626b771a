import { flyWith, testCard } from '../../../testing/index.js';
import { expertHandling } from './expert-handling.js';

testCard(expertHandling, {
  'rolls for a stress and shakes off a lock': () => {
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
});
