import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { experimentalInterface } from './experimental-interface.js';

const BOTH = 'wedgeantilles pushthelimit experimentalinterface r2f2';

testCard(experimentalInterface, {
  '[FAQ: Experimental Interface] works inside Push the Limit, before either stress arrives': () => {
    const match = flyWith(BOTH, '2-straight').use('focus', { ship: 'red-1' }).choose('card:pushthelimit');
    expect(match.red.tokens.stress).toBeUndefined();
    match.choose('card:experimentalinterface');
    expect([actionsOf(match), match.red.tokens.stress]).toEqual([['focus', 'target-lock', 'card:r2f2'], 2]);
  },
  'is too late once Push the Limit has finished': () =>
    expect(
      flyWith(BOTH, '2-straight')
        .use('focus', { ship: 'red-1' })
        .choose('card:pushthelimit')
        .choose('pass')
        .offers('card:experimentalinterface'),
    ).toBe(false),
  'needs an upgrade with an action': () =>
    expect(
      flyWith('rookiepilot experimentalinterface', '2-straight')
        .use('focus', { ship: 'red-1' })
        .offers('card:experimentalinterface'),
    ).toBe(false),
});
