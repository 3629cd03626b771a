import { actionsOf, attackWith, testCard } from '../../../testing/index.js';
import { turrPhennir } from './turr-phennir.js';

testCard(turrPhennir, {
  'boosts after attacking': () =>
    expect(actionsOf(attackWith('turrphennir').use('card:turrphennir').choose('boost:straight'))).toEqual(['boost']),
  'cannot while stressed': () =>
    expect(attackWith('turrphennir', { state: { tokens: { stress: 1 } } }).offers('card:turrphennir')).toBe(false),
  '[FAQ: Turr Phennir] with initiative, rolls out of the arc of an enemy of his own skill': () => {
    const fired = () => attackWith('turrphennir', { blue: [['jekporkins', { at: [470, 355] }]] });
    expect(
      [fired(), fired().use('card:turrphennir').choose('barrel-roll:left', 20)].map((match) =>
        match.offers('primary:red-1'),
      ),
    ).toEqual([true, false]);
  },
});
