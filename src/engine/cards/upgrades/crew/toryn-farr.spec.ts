import { flyHuge, GR75, testCard, tieAt } from '../../../testing/index.js';
import { torynFarr } from './toryn-farr.js';

testCard(torynFarr, {
  'strips a ship for each energy': () => {
    const match = flyHuge(`${GR75} torynfarr`, '1-straight', {
      blue: [
        tieAt(650, 200, 0, { tokens: { focus: 1 } }),
        tieAt(250, 200, 0, { tokens: { evade: 1 }, locks: ['red-1'] }),
      ],
    });
    match.use('card:torynfarr:blue-1').use('card:torynfarr:blue-2');
    expect([match.events('token-removed').length, match.ship('blue-2').locks, match.red.energy]).toEqual([2, [], 2]);
  },
  'does not reach an enemy at Range 3': () =>
    expect(
      flyHuge(`${GR75} torynfarr`, '1-straight', { blue: [tieAt(750, 200, 0, { tokens: { focus: 1 } })] }).offers(
        'card:torynfarr:blue-1',
      ),
    ).toBe(false),
});
