import { pilot } from '../../vocabulary/index.js';

export const lieutenantBlount = pilot('lieutenantblount', { hitsAnyway: () => true });
