import { attackWith, fireLocked, ON_THE_TAIL, tableWith, testCard } from '../../../testing/index.js';
import { btlA4 } from './btl-a4-y-wing.js';

const BTL = 'goldsquadronpilot btla4ywing ioncannonturret';

testCard(btlA4, {
  'follows the primary weapon with the turret': () =>
    expect(attackWith(BTL).use('card:btla4ywing').options).toEqual(['ioncannonturret:blue-1']),
  'but not the turret with anything': () =>
    expect(fireLocked(BTL).finishAttack().offers('card:btla4ywing')).toBe(false),
  'cannot fire out of arc': () =>
    expect(tableWith(BTL, { blue: ON_THE_TAIL }).offers('ioncannonturret:blue-1')).toBe(false),
});
