import { flyWith, testCard } from '../../../testing/index.js';
import { leevanTenza } from './leevan-tenza.js';

testCard(leevanTenza, {
  'takes stress for an evade token after a boost': () =>
    expect(
      flyWith('leevantenza engineupgrade', '1-straight').use('boost:straight').choose('card:leevantenza').red.tokens,
    ).toEqual({ stress: 1, evade: 1 }),
  'does not after another action': () =>
    expect(flyWith('leevantenza', '1-straight').use('focus', { ship: 'red-1' }).offers('card:leevantenza')).toBe(false),
});
