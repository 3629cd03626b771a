import { isAtRange, mayLock, pilot } from '../../vocabulary/index.js';

export const commanderAlozen = pilot('commanderalozen', {
  startOfCombat: mayLock({ on: (ship, context) => ship.side !== context.self.side && isAtRange(context, ship, 1) }),
});
