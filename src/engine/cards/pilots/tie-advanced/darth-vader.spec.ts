import { flyWith, testCard } from '../../../testing/index.js';
import { darthVader } from './darth-vader.js';

testCard(darthVader, {
  'performs two actions, and no third': () =>
    expect(
      flyWith('darthvader', '2-straight')
        .use('focus', { ship: 'red-1' })
        .choose('evade')
        .offers('barrel-roll:left', 'red-1'),
    ).toBe(false),
});
