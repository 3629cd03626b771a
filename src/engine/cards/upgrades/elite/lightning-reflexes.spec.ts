import { flyWith, PARKED, shuttleAt, tableWith, testCard } from '../../../testing/index.js';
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
  '[FAQ: Lightning Reflexes] works after an overlap': () =>
    expect(
      flyWith('wedgeantilles lightningreflexes', '2-straight', { blue: shuttleAt(450, 440), dials: PARKED }).use(
        'card:lightningreflexes',
      ).red,
    ).toMatchObject({ pose: { heading: 180 }, touching: ['blue-1'] }),
  '[FAQ: Lightning Reflexes] not when ionized, though the dial has a straight 1': () =>
    expect(
      tableWith('wedgeantilles lightningreflexes', { phase: 'planning', state: { tokens: { ion: 1 } } })
        .fly()
        .offers('card:lightningreflexes'),
    ).toBe(false),
  '[FAQ: Lightning Reflexes] not after Inertial Dampeners, or a stressed ship’s forced straight': () =>
    expect(
      [
        flyWith('ndrusuhlak lightningreflexes inertialdampeners', '2-straight').use('card:inertialdampeners'),
        flyWith('wedgeantilles lightningreflexes', '4-koiogran', { state: { tokens: { stress: 1 } } }),
      ].map((match) => match.offers('card:lightningreflexes')),
    ).toEqual([false, false]),
  '[FAQ: Lightning Reflexes] after Juno Eclipse’s change of speed, only if her dial has the result': () =>
    expect(
      ['1-straight', '3-straight'].map((to) =>
        flyWith('junoeclipse lightningreflexes', '2-straight')
          .use(`card:junoeclipse:${to}`)
          .offers('card:lightningreflexes'),
      ),
    ).toEqual([false, true]),
});
