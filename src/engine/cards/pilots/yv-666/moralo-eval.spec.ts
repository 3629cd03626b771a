import { ON_THE_TAIL, type ShipSpec, tableWith, testCard } from '../../../testing/index.js';
import { moraloEval } from './moralo-eval.js';

testCard(moraloEval, {
  'fires a cannon from the auxiliary arc, but not astern': () =>
    expect(
      [[['academypilot', { at: [650, 300] }]] satisfies ShipSpec[], ON_THE_TAIL].map((blue) =>
        tableWith('moraloeval manglercannon', { blue }).offers('manglercannon:blue-1'),
      ),
    ).toEqual([true, false]),
});
