import { dropBomb } from '../../../testing/cards/bombs.js';
import { flyWith, isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { seismicCharges } from './seismic-charges.js';

testCard(seismicCharges, {
  '[Rule: Bombs] drops from the rear guides and is discarded': () => {
    const match = dropBomb('seismiccharges');
    expect(match.events('piece-placed')[0]?.pose).toEqual({ x: 450, y: 224.75, heading: 180 });
    expect([isDiscarded(match, 'seismiccharges'), match.view.pieces]).toEqual([true, []]);
  },
  '[Rule: Seismic charge token] hurts ships at Range 1 and no farther': () =>
    expect([90, 89].map((y) => dropBomb('seismiccharges', y).suffered('blue-1'))).toEqual([1, 0]),
  'hurts its own ship': () =>
    expect(
      flyWith('crimsonsquadronpilot seismiccharges', '0-stationary')
        .use('card:seismiccharges')
        .to('planning')
        .suffered('red-1'),
    ).toBe(1),
  '[Rule: Bombs] is the only bomb of its round': () => {
    const match = flyWith('wardensquadronpilot seismiccharges proximitymines', '3-straight').use('card:seismiccharges');
    expect(match.offers('card:proximitymines')).toBe(false);
  },
  '[Rule: Ion token] cannot be dropped by an ionized ship': () =>
    expect(
      tableWith('wardensquadronpilot seismiccharges', { phase: 'planning', state: { tokens: { ion: 1 } } })
        .fly()
        .offers('card:seismiccharges'),
    ).toBe(false),
  'can be put on the table by a position': () => {
    const pieces = [{ kind: 'seismic-charge', pose: { x: 500, y: 380, heading: 0 } }];
    expect(flyWith('rookiepilot', '1-straight', { pieces }).to('planning').suffered('red-1')).toBe(1);
  },
  '[Rule: Bombs] waits under a ship for the end of the phase': () => {
    const match = flyWith('wardensquadronpilot seismiccharges', '3-straight', {
      blue: [['wedgeantilles', { at: [450, 225, 90] }]],
      dials: { 'blue-1': '4-straight' },
    })
      .use('card:seismiccharges')
      .to('planning');
    expect([match.events('bomb-detonated').length, match.suffered('blue-1')]).toEqual([1, 0]);
  },
  '[Rule: Bombs] counts only as far as it lies on the table': () =>
    expect(
      [90, 50].map((y) =>
        flyWith('crimsonsquadronpilot seismiccharges', '0-stationary', { state: { at: [450, y] } })
          .use('card:seismiccharges')
          .to('planning')
          .suffered('red-1'),
      ),
    ).toEqual([1, 0]),
});
