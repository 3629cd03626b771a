import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { darthVader } from './darth-vader.js';

testCard(darthVader, {
  'performs two actions, and no third': () => {
    const match = flyWith('darthvader', '2-straight').use('focus', { ship: 'red-1' }).choose('evade');
    expect([actionsOf(match), match.offers('barrel-roll:left', 'red-1')]).toEqual([['focus', 'evade'], false]);
  },
});
