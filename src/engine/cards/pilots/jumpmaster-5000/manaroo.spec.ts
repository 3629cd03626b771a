import { tableWith, testCard } from '../../../testing/index.js';
import { manaroo } from './manaroo.js';

testCard(manaroo, {
  'passes on her tokens and both ends of her locks': () => {
    const match = tableWith('manaroo', {
      state: { tokens: { focus: 2, evade: 1, stress: 1 }, locks: ['blue-1'] },
      wingmen: ['cartelspacer'],
      blue: [['academypilot', { locks: ['red-1'] }]],
    }).use('card:manaroo:red-2');
    expect([match.red.tokens, match.ship('red-2').tokens]).toEqual([{ stress: 1 }, { focus: 2, evade: 1 }]);
    expect(match.state.ships.map(({ locks }) => locks)).toEqual([[], ['blue-1'], ['red-2']]);
  },
  'is not asked with nothing to pass': () =>
    expect(tableWith('manaroo', { wingmen: ['cartelspacer'] }).offers('card:manaroo:red-2')).toBe(false),
  '[FAQ: Manaroo] reaches only Range 1': () =>
    expect(
      [560, 700].map((x) =>
        tableWith('manaroo', { state: { tokens: { focus: 1 } }, wingmen: [['cartelspacer', { at: [x, 280] }]] }).offers(
          'card:manaroo:red-2',
        ),
      ),
    ).toEqual([true, false]),
});
