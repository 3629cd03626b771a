import { flyWith, testCard } from '../../../testing/index.js';
import { lightningReflexes } from './lightning-reflexes.js';

testCard(lightningReflexes, {
  'turns about for a stress that a green does not clear': () =>
    expect(flyWith('wedgeantilles lightningreflexes', '1-straight').use('card:lightningreflexes').red).toMatchObject({
      pose: { y: 380, heading: 180 },
      tokens: { stress: 1 },
    }),
  'its stress waits for a check that Pattern Analyzer has put off': () => {
    const match = flyWith('poedameron lightningreflexes patternanalyzer', '1-straight')
      .use('card:patternanalyzer')
      .choose('card:lightningreflexes');
    expect(match.choose('focus').red.tokens).toEqual({ focus: 1, stress: 1 });
  },
  'not after a red': () =>
    expect(flyWith('wedgeantilles lightningreflexes', '4-koiogran').offers('card:lightningreflexes')).toBe(false),
});
