import { GOZANTI, loadedGozanti, testCard } from '../../../testing/index.js';
import { gozantiCruiser } from './gozanti-class-cruiser.js';

testCard(gozantiCruiser, {
  'deploys two ships': () => {
    const match = loadedGozanti()
      .fly('1-straight')
      .use(`card:${GOZANTI}:red-2`)
      .use('front:2-straight')
      .use(`card:${GOZANTI}:red-3`)
      .use('front:1-turn-left');
    expect([match.ship('red-3').status, match.offers(`card:${GOZANTI}:red-4`)]).toEqual(['in-play', false]);
  },
});
