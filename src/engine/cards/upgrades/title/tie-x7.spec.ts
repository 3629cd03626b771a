import { actionsOf, asteroidAt, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { tieX7 } from './tie-x7.js';

const BLOCKED = { blue: shuttleAt(450, 470), dials: PARKED };

testCard(tieX7, {
  '[FAQ: TIE/x7] evades after a fast maneuver': () =>
    expect(actionsOf(flyWith('deltasquadronpilot tiex7', '3-straight').use('card:tiex7'))).toEqual(['evade']),
  '[FAQ: TIE/x7] not a slow one, nor an overlap': () =>
    expect(
      [
        flyWith('deltasquadronpilot tiex7', '2-straight'),
        flyWith('deltasquadronpilot tiex7', '3-straight', BLOCKED),
      ].map((match) => match.offers('card:tiex7')),
    ).toEqual([false, false]),
  '[FAQ: TIE/x7] not across an obstacle, nor while stressed': () =>
    expect(
      [{ pieces: [asteroidAt(450, 380)] }, { state: { tokens: { stress: 2 } } }].map((spec) =>
        flyWith('deltasquadronpilot tiex7', '4-straight', spec).offers('card:tiex7'),
      ),
    ).toEqual([false, false]),
});
