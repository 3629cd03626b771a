import { actionsOf, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { snapWexley } from './snap-wexley.js';

testCard(snapWexley, {
  'boosts after a speed 2 maneuver': () =>
    expect(
      actionsOf(flyWith('snapwexley', '2-straight').use('card:snapwexley').choose('boost:straight').choose('focus')),
    ).toEqual(['boost', 'focus']),
  'does not at speed 1': () => expect(flyWith('snapwexley', '1-straight').offers('card:snapwexley')).toBe(false),
  'does not while touching a ship': () =>
    expect(
      flyWith('snapwexley', '3-straight', { blue: shuttleAt(450, 470), dials: PARKED }).offers('card:snapwexley'),
    ).toBe(false),
});
