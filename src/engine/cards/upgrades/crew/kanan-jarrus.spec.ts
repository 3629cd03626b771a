import { STRESSED } from '../../../testing/cards/states.js';
import { flyWith, type ShipSpec, testCard } from '../../../testing/index.js';
import { kananJarrusCrew } from './kanan-jarrus.js';

testCard(kananJarrusCrew, {
  'clears a stress after a friend’s white, once in a round': () => {
    const wingmen: ShipSpec[] = [['banditsquadronpilot', { tokens: { stress: 1 } }]];
    const match = flyWith('kylekatarn kananjarrus', '3-straight', {
      state: STRESSED,
      wingmen,
      dials: { 'red-2': '3-straight' },
    }).use('card:kananjarrus');
    expect([match.ship('red-2').tokens, match.offers('card:kananjarrus')]).toEqual([{}, false]);
  },
});
