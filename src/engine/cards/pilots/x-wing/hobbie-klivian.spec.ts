import { attackWith, testCard } from '../../../testing/index.js';
import { hobbieKlivian } from './hobbie-klivian.js';

testCard(hobbieKlivian, {
  '[FAQ: Hobbie Klivian] sheds stress on spending a lock and on acquiring one': () => {
    const match = attackWith('hobbieklivian r5k6', { state: { tokens: { stress: 2 }, locks: ['blue-1'] } });
    match.dice('evade').choose('target-lock').use('card:hobbieklivian').use('card:hobbieklivian');
    expect(match.red.tokens).toEqual({});
  },
  'does not on spending a focus token': () =>
    expect(
      attackWith('hobbieklivian', { state: { tokens: { stress: 1, focus: 1 } } })
        .choose('focus')
        .offers('card:hobbieklivian'),
    ).toBe(false),
});
