import { flyWith, testCard } from '../../../testing/index.js';
import { lieutenantKarsabi } from './lieutenant-karsabi.js';

testCard(lieutenantKarsabi, {
  'trades a weapons disabled token for stress': () =>
    expect(
      flyWith('lieutenantkarsabi', '2-straight', { range: 4 }).use('reload').choose('card:lieutenantkarsabi').red
        .tokens,
    ).toEqual({ stress: 1 }),
  'is not asked about other tokens': () =>
    expect(
      flyWith('lieutenantkarsabi', '2-straight').use('focus', { ship: 'red-1' }).offers('card:lieutenantkarsabi'),
    ).toBe(false),
});
