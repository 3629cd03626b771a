import { flyWith, testCard } from '../../../testing/index.js';
import { rage } from './rage.js';

testCard(rage, {
  'gives a focus, two stress and three rerolls': () => {
    const match = flyWith('wedgeantilles rage', '2-straight').use('card:rage').attack();
    expect([match.red.tokens, match.option('card:rage').input]).toMatchObject([{ focus: 1, stress: 2 }, { max: 3 }]);
  },
  '[FAQ: Rage] its two stress tokens are answered one by one': () =>
    expect(
      flyWith('soontirfel rage', '2-straight').use('card:rage').choose('card:soontirfel').choose('card:soontirfel').red
        .tokens,
    ).toEqual({ focus: 3, stress: 2 }),
});
