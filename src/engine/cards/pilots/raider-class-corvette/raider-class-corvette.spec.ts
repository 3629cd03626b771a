import { epic, raider, testCard } from '../../../testing/index.js';
import { raiderCorvette } from './raider-class-corvette.js';

testCard(raiderCorvette, {
  'buys one more primary attack': () => {
    const match = epic(raider()).attack().use('card:raiderclasscorvettefore').attack();
    expect([match.red.energy, match.offers('card:raiderclasscorvettefore')]).toEqual([4, false]);
  },
  'is not asked with one energy': () =>
    expect(
      epic(raider(), { state: { energy: 1 } })
        .attack()
        .offers('card:raiderclasscorvettefore'),
    ).toBe(false),
});
