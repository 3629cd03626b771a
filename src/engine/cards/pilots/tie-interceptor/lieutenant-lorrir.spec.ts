import { flyWith, testCard } from '../../../testing/index.js';
import { lieutenantLorrir } from './lieutenant-lorrir.js';

testCard(lieutenantLorrir, {
  '[FAQ: Lieutenant Lorrir] is stressed by a curved roll, and not by a straight one': () =>
    expect(
      ['left-forward', 'left'].map((path) =>
        flyWith('lieutenantlorrir', '2-straight')
          .use(`barrel-roll:${path}`, { ship: 'red-1' })
          .gained('red-1', 'stress'),
      ),
    ).toEqual([1, 0]),
  'is left with the straight template when Captain Yorr takes the stress': () => {
    const match = flyWith('lieutenantlorrir', '2-straight', { wingmen: [['captainyorr', { at: [600, 280] }]] });
    match.use('barrel-roll:left-forward', { ship: 'red-1' }).choose('card:captainyorr').choose('barrel-roll:left');
    expect(match.events('ship-moved', { kind: 'barrel-roll' }).map(({ to }) => to.heading)).toEqual([0]);
    expect([match.gained('red-1', 'stress'), match.gained('red-2', 'stress')]).toEqual([0, 1]);
  },
});
