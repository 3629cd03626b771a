import { GOZANTI, loadedGozanti, testCard } from '../../../testing/index.js';
import { requiem } from './requiem.js';

const DEPLOY = `card:${GOZANTI}`;

testCard(requiem, {
  'deploys ships at skill 8': () => {
    const match = loadedGozanti('requiem').fly('1-straight').use(`${DEPLOY}:red-2`).use('front:2-straight');
    expect(match.ship('red-2').skill).toBe(8);
  },
});
