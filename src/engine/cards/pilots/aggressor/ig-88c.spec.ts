import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { ig88C } from './ig-88c.js';

testCard(ig88C, {
  'evades after a boost': () =>
    expect(actionsOf(flyWith('ig88c', '1-straight').use('boost:straight').choose('card:ig88c'))).toEqual([
      'boost',
      'evade',
    ]),
  'does not after a focus': () =>
    expect(flyWith('ig88c', '1-straight').use('focus', { ship: 'red-1' }).offers('card:ig88c')).toBe(false),
});
