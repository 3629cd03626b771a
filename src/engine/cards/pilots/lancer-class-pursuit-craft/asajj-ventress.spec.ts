import { tableWith, testCard } from '../../../testing/index.js';
import { asajjVentress } from './asajj-ventress.js';

const turned = { state: { mobileArc: 'left' } } as const;

testCard(asajjVentress, {
  'stresses a ship in her mobile arc': () =>
    expect(tableWith('asajjventress').use('card:asajjventress:blue-1').blue.tokens.stress).toBe(1),
  'does not outside it, or at Range 3': () =>
    expect(
      [turned, { range: 3 }].map((spec) => tableWith('asajjventress', spec).offers('card:asajjventress:blue-1')),
    ).toEqual([false, false]),
});
