import type { ManeuverId } from '../../../geometry/index.js';
import { diceCount, flyWith, testCard } from '../../../testing/index.js';
import { sarcoPlank } from './sarco-plank.js';

const shotAfter = (maneuver: ManeuverId) => flyWith('sarcoplank', maneuver).attack({ by: 'blue-1' });

testCard(sarcoPlank, {
  'rolls as many dice as his speed': () =>
    expect(diceCount(shotAfter('3-straight').use('card:sarcoplank'), 'defense')).toBe(3),
  'is not asked when that is his agility': () => expect(shotAfter('2-straight').offers('card:sarcoplank')).toBe(false),
});
