import { actionsOf, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { nightBeast } from './night-beast.js';

testCard(nightBeast, {
  'focuses after a green maneuver, and still acts': () =>
    expect(actionsOf(flyWith('nightbeast', '2-straight').use('card:nightbeast').use('evade'))).toEqual([
      'focus',
      'evade',
    ]),
  'does not after a white one': () => expect(flyWith('nightbeast', '4-straight').offers('card:nightbeast')).toBe(false),
  '[FAQ: Night Beast] focuses once the maneuver has cleared his stress, and after an overlap': () =>
    expect(
      [{ state: { tokens: { stress: 1 } } }, { blue: shuttleAt(450, 440), dials: PARKED }].map((spec) =>
        actionsOf(flyWith('nightbeast', '2-straight', spec).use('card:nightbeast')),
      ),
    ).toEqual([['focus'], ['focus']]),
});
