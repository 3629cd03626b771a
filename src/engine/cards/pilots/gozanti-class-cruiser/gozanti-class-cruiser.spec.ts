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
  'keeps its ships docked when declined': () => {
    const match = loadedGozanti().fly('1-straight');
    expect(match.offers(`card:${GOZANTI}:red-2`)).toBe(true);
    expect(match.choose('pass').to('planning').ship('red-2').status).toBe('docked');
  },
});
