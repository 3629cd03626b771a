import { flyWith, testCard } from '../../../testing/index.js';
import { sabineWrenRebel } from './sabine-wren.js';

testCard(sabineWrenRebel, {
  'boosts before her dial, in a TIE fighter too': () => {
    const match = flyWith('tiefighter/sabinewren', '2-straight').use('card:sabinewren').choose('boost:straight');
    expect(match.events('ship-moved', { ship: 'red-1' }).map(({ kind }) => kind)).toEqual(['boost', 'maneuver']);
  },
  'cannot while stressed': () =>
    expect(
      flyWith('attackshuttle/sabinewren', '2-straight', { state: { tokens: { stress: 1 } } }).offers('card:sabinewren'),
    ).toBe(false),
});
