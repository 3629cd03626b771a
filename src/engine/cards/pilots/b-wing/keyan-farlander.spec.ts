import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { keyanFarlander } from './keyan-farlander.js';

testCard(keyanFarlander, {
  'turns stress into hits': () => {
    const match = attackWith('keyanfarlander', { state: STRESSED, roll: 'focus focus' }).choose('card:keyanfarlander');
    expect([match.results('attack'), match.red.tokens]).toEqual(['hit hit blank', {}]);
  },
  '[FAQ: Keyan Farlander] can shed it with no focus results': () =>
    expect(attackWith('keyanfarlander', { state: STRESSED }).choose('card:keyanfarlander').red.tokens).toEqual({}),
  'needs the stress': () =>
    expect(attackWith('keyanfarlander', { roll: 'focus' }).offers('card:keyanfarlander')).toBe(false),
  '[FAQ: Keyan Farlander] sheds one token in an attack': () =>
    expect(
      attackWith('keyanfarlander', { state: { tokens: { stress: 2 } } })
        .use('card:keyanfarlander')
        .offers('card:keyanfarlander'),
    ).toBe(false),
});
