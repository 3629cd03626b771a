import { flyWith, testCard } from '../../../testing/index.js';
import { janOrsCrew } from './jan-ors.js';

testCard(janOrsCrew, {
  '[FAQ: Jan Ors (Crew)] turns one focus in a round into an evade': () =>
    expect(
      flyWith('outerrimsmuggler janors reconspecialist', '1-straight', { blue: ['wedgeantilles'] })
        .use('focus', { ship: 'red-1' })
        .choose('card:janors').red.tokens,
    ).toEqual({ evade: 1, focus: 1 }),
  'leaves the focus token when declined': () =>
    expect(
      flyWith('outerrimsmuggler janors', '1-straight', { blue: ['wedgeantilles'] })
        .use('focus', { ship: 'red-1' })
        .choose('pass').red.tokens,
    ).toEqual({ focus: 1 }),
});
