import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { pushTheLimit } from './push-the-limit.js';

const BOTH = 'wedgeantilles pushthelimit experimentalinterface r2f2';

testCard(pushTheLimit, {
  'gives a bar action and then a stress, once': () => {
    const match = flyWith('wedgeantilles pushthelimit r2f2', '2-straight').use('card:r2f2').choose('card:pushthelimit');
    expect(match.options).toEqual(['focus', 'target-lock:blue-1']);
    expect([match.choose('focus').gained('red-1', 'stress'), match.offers('card:pushthelimit')]).toEqual([1, false]);
  },
  'works inside Experimental Interface, before either stress arrives': () => {
    const match = flyWith(BOTH, '2-straight').use('focus', { ship: 'red-1' }).choose('card:experimentalinterface');
    expect(match.red.tokens.stress).toBeUndefined();
    match.choose('card:pushthelimit');
    expect([actionsOf(match), match.red.tokens.stress]).toEqual([['focus', 'card:r2f2', 'target-lock'], 2]);
  },
});
