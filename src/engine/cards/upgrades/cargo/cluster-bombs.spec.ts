import { epic, GR75, strafe, testCard, tieAt } from '../../../testing/index.js';
import { clusterBombs } from './cluster-bombs.js';

testCard(clusterBombs, {
  'hit ships near the defending section': () => {
    const match = strafe(epic(`${GR75} clusterbombs`, { blue: [tieAt(450, 420, 180), tieAt(450, 100, 180)] }), '').use(
      'card:clusterbombs',
      { dice: 'hit hit hit hit' },
    );
    expect([match.suffered('blue-1'), match.suffered('blue-2')]).toEqual([2, 0]);
  },
  'are not asked about with no ship at Range 1': () =>
    expect(strafe(epic(`${GR75} clusterbombs`), '').offers('card:clusterbombs')).toBe(false),
});
