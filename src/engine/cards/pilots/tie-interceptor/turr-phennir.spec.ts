import { actionsOf, attackWith, testCard } from '../../../testing/index.js';
import { turrPhennir } from './turr-phennir.js';

testCard(turrPhennir, {
  'boosts after attacking': () =>
    expect(actionsOf(attackWith('turrphennir').use('card:turrphennir').choose('boost:straight'))).toEqual(['boost']),
  'cannot while stressed': () =>
    expect(attackWith('turrphennir', { state: { tokens: { stress: 1 } } }).offers('card:turrphennir')).toBe(false),
});
