import { flyWith, isDiscarded, testCard } from '../../../testing/index.js';
import { coolHand } from './cool-hand.js';

testCard(coolHand, {
  'gives a token for a stress': () => {
    const match = flyWith('wedgeantilles coolhand', '4-koiogran').use('card:coolhand:evade');
    expect([match.gained('red-1', 'evade'), isDiscarded(match, 'coolhand')]).toEqual([1, true]);
  },
  'not for a focus': () =>
    expect(
      flyWith('wedgeantilles coolhand', '1-straight').use('focus', { ship: 'red-1' }).offers('card:coolhand:evade'),
    ).toBe(false),
});
