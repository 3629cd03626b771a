import { actionsOf, flyHuge, GR75, testCard } from '../../../testing/index.js';
import { automatedProtocols } from './automated-protocols.js';

testCard(automatedProtocols, {
  'buys a free reinforce after another action': () => {
    const match = flyHuge(`${GR75} automatedprotocols`, '1-straight')
      .use('jam:blue-1')
      .use('card:automatedprotocols')
      .choose('reinforce:aft');
    expect([actionsOf(match), match.red.energy]).toEqual([['jam', 'reinforce'], 3]);
  },
  'not after a reinforce': () => {
    expect(
      flyHuge(`${GR75} automatedprotocols`, '1-straight').use('reinforce:aft').offers('card:automatedprotocols'),
    ).toBe(false);
  },
});
