import { flyWith, testCard } from '../../../testing/index.js';
import { riggedCargoChute } from './rigged-cargo-chute.js';

testCard(riggedCargoChute, {
  '[Rule: Using cargo] [Reported: Cargo dropped on a ship] drops debris, which hits a ship under it at once': () => {
    const match = flyWith('trandoshanslaver riggedcargochute', '1-straight', {
      blue: [['wedgeantilles', { at: [515, 290, 90] }]],
    }).use('card:riggedcargochute', { dice: 'crit' });
    expect([match.gained('blue-1', 'stress') > 0, match.suffered('blue-1'), match.view.pieces[0]?.kind]).toEqual([
      true,
      1,
      'cargo',
    ]);
  },
  '[Reported: Cargo dropped on a ship] stresses that ship again when its template crosses the token': () =>
    expect(
      flyWith('trandoshanslaver riggedcargochute', '1-straight', {
        blue: [['wedgeantilles', { at: [515, 290, 270] }]],
        dials: { 'blue-1': '3-straight' },
      })
        .use('card:riggedcargochute')
        .to('combat')
        .gained('blue-1', 'stress'),
    ).toBe(2),
});
