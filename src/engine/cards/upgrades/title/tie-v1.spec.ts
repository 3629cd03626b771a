import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { tieV1 } from './tie-v1.js';

testCard(tieV1, {
  'evades on locking': () =>
    expect(
      actionsOf(flyWith('sienartestpilot tiev1', '2-straight').use('target-lock:blue-1').choose('card:tiev1')),
    ).toEqual(['target-lock', 'evade']),
  'is not asked after another action': () =>
    expect(flyWith('sienartestpilot tiev1', '2-straight').use('focus', { ship: 'red-1' }).offers('card:tiev1')).toBe(
      false,
    ),
});
