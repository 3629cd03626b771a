import { gainsAction, upgrade } from '../../vocabulary/index.js';

export const engineUpgrade = upgrade('engineupgrade', gainsAction('boost'));
