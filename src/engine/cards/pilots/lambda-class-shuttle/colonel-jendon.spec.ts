import { tableWith, testCard } from '../../../testing/index.js';
import { colonelJendon } from './colonel-jendon.js';

testCard(colonelJendon, {
  '[FAQ: Colonel Jendon] [Rule: Acquire a target lock] hands his lock to a friend': () => {
    const { state } = tableWith('coloneljendon', { state: { locks: ['blue-1'] }, wingmen: ['academypilot'] }).use(
      'card:coloneljendon:red-2',
    );
    expect(state.ships.map(({ locks }) => locks)).toEqual([[], ['blue-1'], []]);
  },
  'does not to one that has a lock': () =>
    expect(
      tableWith('coloneljendon', {
        state: { locks: ['blue-1'] },
        wingmen: [['academypilot', { locks: ['blue-1'] }]],
      }).offers('card:coloneljendon:red-2'),
    ).toBe(false),
});
