import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { fleetOfficer } from './fleet-officer.js';

testCard(fleetOfficer, {
  'gives two ships a focus for a stress': () => {
    const match = flyWith('omicrongrouppilot fleetofficer', '1-straight', { wingmen: ['nightbeast', 'darkcurse'] })
      .use('card:fleetofficer:red-2')
      .choose('card:fleetofficer:red-3');
    expect(match.view.ships.slice(0, 3).map(({ tokens }) => tokens)).toEqual([
      { stress: 1 },
      { focus: 1 },
      { focus: 1 },
    ]);
  },
  'does not reach a friend at Range 3': () =>
    expect(
      choicesFor(
        flyWith('omicrongrouppilot fleetofficer', '1-straight', { wingmen: [['nightbeast', { at: [760, 380] }]] }),
        'card:fleetofficer',
      ),
    ).toEqual(['red-1']),
});
