import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { blackMarketSlicerTools } from './black-market-slicer-tools.js';

testCard(blackMarketSlicerTools, {
  'turns a stress into a damage card on a hit': () => {
    const sliced = (dice: string) =>
      flyWith('binayrepirate blackmarketslicertools', '1-straight', {
        blue: [['wedgeantilles', { at: [600, 380], tokens: { stress: 1 } }]],
      }).use('card:blackmarketslicertools:blue-1', { dice });
    expect(['hit', 'blank'].map((dice) => sliced(dice).blue.hull)).toEqual([2, 3]);
  },
  'needs a stressed target': () =>
    expect(
      choicesFor(
        flyWith('binayrepirate blackmarketslicertools', '1-straight', {
          blue: [['wedgeantilles', { at: [600, 380] }]],
        }),
        'card:blackmarket',
      ),
    ).toEqual([]),
});
