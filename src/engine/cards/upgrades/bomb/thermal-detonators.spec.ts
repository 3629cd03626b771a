import { dropBomb } from '../../../testing/cards/bombs.js';
import { testCard } from '../../../testing/index.js';
import { thermalDetonators } from './thermal-detonators.js';

testCard(thermalDetonators, {
  'does a damage and a stress': () =>
    expect(dropBomb('thermaldetonators').blue).toMatchObject({ shields: 1, tokens: { stress: 1 } }),
});
