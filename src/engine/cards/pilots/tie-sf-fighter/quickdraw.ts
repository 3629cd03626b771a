import { extraAttack, notYetWaiting, pilot } from '../../vocabulary/index.js';

export const quickdraw = pilot('quickdraw', {
  shieldLost: extraAttack({ limit: 'round', when: notYetWaiting, only: () => ({ weapons: ['primary'] }) }),
});
