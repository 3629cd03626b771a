import { GOZANTI, loadedGozanti, testCard } from '../../../testing/index.js';
import { vector } from './vector.js';

const DEPLOY = `card:${GOZANTI}`;

testCard(vector, {
  'deploys more than two': () => {
    expect(
      loadedGozanti('vector')
        .fly('1-straight')
        .use(`${DEPLOY}:red-2`)
        .use('front:2-straight')
        .use(`${DEPLOY}:red-3`)
        .use('front:1-turn-left')
        .offers(`${DEPLOY}:red-4`),
    ).toBe(true);
  },
});
