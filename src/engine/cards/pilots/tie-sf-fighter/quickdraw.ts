import { attackNotYetQueued, extraAttack, pilot } from '../../vocabulary/index.js';

export const quickdraw = pilot('quickdraw', {
  shieldLost: extraAttack({ limit: 'round', when: attackNotYetQueued, only: () => ({ weapons: ['primary'] }) }),
});
