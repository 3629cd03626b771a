import { STRESSED } from '../../../testing/cards/states.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { millenniumFalcon, millenniumFalconTfa } from './millennium-falcon.js';

testCard(millenniumFalcon, {
  'adds evade': () =>
    expect(flyWith('outerrimsmuggler millenniumfalcon', '2-straight').offers('evade', 'red-1')).toBe(true),
});

const FALCON = 'outerrimsmuggler millenniumfalcon-swx57';

testCard(millenniumFalconTfa, {
  'turns about after a 3 bank for a stress': () =>
    expect(flyWith(FALCON, '3-bank-right').use('card:millenniumfalcon-swx57').red).toMatchObject({
      pose: { heading: 225 },
      tokens: { stress: 1 },
    }),
  'not when stressed, nor after a 2 bank': () =>
    expect(
      [flyWith(FALCON, '3-bank-right', { state: STRESSED }), flyWith(FALCON, '2-bank-right')].map((match) =>
        match.offers('card:millenniumfalcon-swx57'),
      ),
    ).toEqual([false, false]),
});
