import { energyOf } from '../../play/index.js';
import { hugeDamage } from './vocabulary.js';

export const projectorPowerFailure = hugeDamage('projector-power-failure', {
  cannotAct: ({ self, event }) => event.name === 'reinforce' && energyOf(self) < 3,
});
