import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { nightBeast } from './night-beast.js';

testCard(nightBeast, {
  'focuses after a green maneuver, and still acts': () =>
    expect(actionsOf(flyWith('nightbeast', '2-straight').use('card:nightbeast').use('evade'))).toEqual([
      'focus',
      'evade',
    ]),
  'does not after a white one': () => expect(flyWith('nightbeast', '4-straight').offers('card:nightbeast')).toBe(false),
});
