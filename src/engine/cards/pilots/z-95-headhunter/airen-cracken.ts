import { may, pilot, wingmanActs } from '../../vocabulary/index.js';

export const airenCracken = pilot('airencracken', { afterAttacking: may(wingmanActs()) });
