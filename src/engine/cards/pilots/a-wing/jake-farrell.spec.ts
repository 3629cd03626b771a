import { actionsOf, flyWith, table, testCard } from '../../../testing/index.js';
import { jakeFarrell } from './jake-farrell.js';

testCard(jakeFarrell, {
  'moves once for a focus action': () => {
    const match = flyWith('jakefarrell', '2-straight')
      .use('focus', { ship: 'red-1' })
      .choose('card:jakefarrell')
      .choose('boost:straight');
    expect([actionsOf(match), match.offers('card:jakefarrell')]).toEqual([['focus', 'boost'], false]);
  },
  'moves when handed a focus token': () => {
    const match = table({ red: ['jakefarrell', ['kylekatarn', { tokens: { focus: 1 } }]] }).choose(
      'card:kylekatarn:red-1',
    );
    expect(actionsOf(match.choose('card:jakefarrell').choose('barrel-roll:left'))).toEqual(['barrel-roll']);
  },
});
