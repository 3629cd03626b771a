import { flyDamagedTransport } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { projectorPowerFailure } from './projector-power-failure.js';

testCard(projectorPowerFailure, {
  'needs three energy to reinforce': () => {
    expect(
      [2, 3].map((energy) =>
        flyDamagedTransport('projector-power-failure', '4-straight', { energy }).offers('reinforce:fore'),
      ),
    ).toEqual([false, true]);
  },
});
