import { dropBomb } from '../../../testing/cards/bombs.js';
import { testCard } from '../../../testing/index.js';
import { thermalDetonators } from './thermal-detonators.js';

testCard(thermalDetonators, {
  '[Rule: Thermal detonators token] does a damage and a stress': () =>
    expect(dropBomb('thermaldetonators').blue).toMatchObject({ shields: 1, tokens: { stress: 1 } }),
  'spares a ship beyond Range 1': () => {
    const match = dropBomb('thermaldetonators', 60);
    expect([match.suffered('blue-1'), match.gained('blue-1', 'stress')]).toEqual([0, 0]);
  },
});
