import type { ManeuverId } from '../../../geometry/index.js';
import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { heffTobber } from './heff-tobber.js';

const passing = (maneuver: ManeuverId) =>
  flyWith('hefftobber', '1-straight', { range: 2, dials: { 'blue-1': maneuver } });

testCard(heffTobber, {
  'acts when an enemy runs into him': () =>
    expect(actionsOf(passing('4-straight').use('card:hefftobber').choose('focus'))).toEqual(['focus']),
  'does not when it stops short': () => expect(passing('2-straight').offers('card:hefftobber')).toBe(false),
});
