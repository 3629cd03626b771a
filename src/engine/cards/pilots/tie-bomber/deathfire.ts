import { freeAction, pilot } from '../../vocabulary/index.js';

export const deathfire = pilot('deathfire', {
  dialRevealed: freeAction({ upgrades: 'bomb' }),
  afterAction: freeAction({ upgrades: 'bomb' }),
});
