import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { pushTheLimit } from './push-the-limit.js';

const BOTH = 'wedgeantilles pushthelimit experimentalinterface r2f2';

testCard(pushTheLimit, {
  '[FAQ: Push the Limit] gives a bar action and then a stress, once': () => {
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
  '[FAQ: Push the Limit] answers a free action, in the middle of the card that gave it': () => {
    const match = flyWith('tychocelchu awingtestpilot experthandling pushthelimit', '2-straight')
      .use('card:experthandling')
      .choose('barrel-roll:left')
      .choose('card:pushthelimit');
    expect(match.red.tokens).toEqual({});
    expect(match.choose('focus').red.tokens).toEqual({ focus: 1, stress: 2 });
  },
  '[FAQ: Push the Limit] what its action sets off comes before its stress': () => {
    const match = flyWith('theinquisitor tiev1 pushthelimit', '2-straight')
      .use('boost:straight', { ship: 'red-1' })
      .choose('card:pushthelimit')
      .choose('target-lock:blue-1')
      .choose('card:tiev1');
    expect(match.red.tokens).toEqual({ evade: 1, stress: 1 });
  },
});
