import { tableWith, testCard } from '../../../testing/index.js';
import { os1ArsenalLoadout } from './os-1-arsenal-loadout.js';

const DISABLED = { 'weapons-disabled': 1, focus: 1 };

testCard(os1ArsenalLoadout, {
  'fires ordnance at a locked ship while disabled': () =>
    expect(
      tableWith('nusquadronpilot os1arsenalloadout unguidedrockets', {
        state: { tokens: DISABLED, locks: ['blue-1'] },
        blue: ['academypilot', 'academypilot'],
      }).options,
    ).toEqual(['unguidedrockets:blue-1', 'pass']),
});
