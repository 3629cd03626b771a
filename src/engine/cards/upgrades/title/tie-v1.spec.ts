import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { tieV1 } from './tie-v1.js';

testCard(tieV1, {
  'evades on locking': () =>
    expect(
      actionsOf(flyWith('sienartestpilot tiev1', '2-straight').use('target-lock:blue-1').choose('card:tiev1')),
    ).toEqual(['target-lock', 'evade']),
});
