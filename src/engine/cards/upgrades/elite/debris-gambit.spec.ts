import { asteroidAt, flyWith, testCard } from '../../../testing/index.js';
import { debrisGambit } from './debris-gambit.js';

testCard(debrisGambit, {
  'gives an evade for each near obstacle, two at most': () => {
    const pieces = [asteroidAt(360, 420), asteroidAt(540, 420), asteroidAt(450, 500)];
    expect(
      [1, 3].map((count) =>
        flyWith('wedgeantilles debrisgambit', '2-straight', { pieces: pieces.slice(0, count) })
          .use('card:debrisgambit')
          .gained('red-1', 'evade'),
      ),
    ).toEqual([1, 2]);
  },
  'needs one': () =>
    expect(flyWith('wedgeantilles debrisgambit', '2-straight').offers('card:debrisgambit')).toBe(false),
});
