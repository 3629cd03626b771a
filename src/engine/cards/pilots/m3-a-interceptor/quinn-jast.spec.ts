import { choicesFor, isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { quinnJast } from './quinn-jast.js';

testCard(quinnJast, {
  'gives up the round’s attack to reload': () => {
    const match = tableWith('quinnjast heavyscykinterceptor protontorpedoes', {
      state: { upgrades: [{ xws: 'protontorpedoes', discarded: true }] },
    }).use('card:quinnjast:protontorpedoes');
    expect([isDiscarded(match, 'protontorpedoes'), match.offers('primary:blue-1')]).toEqual([false, false]);
  },
  'is not asked with nothing spent': () => expect(choicesFor(tableWith('quinnjast'), 'card:quinnjast')).toEqual([]),
});
