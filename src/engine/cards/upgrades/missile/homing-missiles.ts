import { HOMING, weapon } from '../../vocabulary/index.js';

export const homingMissiles = weapon('homingmissiles', {
  ...HOMING,
  during: {
    anyShip: { cannotSpend: ({ subject, defender, event }) => subject === defender && event.token === 'evade' },
  },
});
