import { extraAttack, missed, pilot } from '../../vocabulary/index.js';

export const ig88B = pilot('ig88b', {
  afterAttacking: extraAttack({ limit: 'round', when: missed, only: () => ({ weapons: ['cannon'] }) }),
});
