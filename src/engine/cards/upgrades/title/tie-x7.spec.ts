import { actionsOf, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { tieX7 } from './tie-x7.js';

const BLOCKED = { blue: shuttleAt(450, 470), dials: PARKED };

testCard(tieX7, {
  'evades after a fast maneuver': () =>
    expect(actionsOf(flyWith('deltasquadronpilot tiex7', '3-straight').use('card:tiex7'))).toEqual(['evade']),
  'not a slow one, nor an overlap': () =>
    expect(
      [
        flyWith('deltasquadronpilot tiex7', '2-straight'),
        flyWith('deltasquadronpilot tiex7', '3-straight', BLOCKED),
      ].map((match) => match.offers('card:tiex7')),
    ).toEqual([false, false]),
});
