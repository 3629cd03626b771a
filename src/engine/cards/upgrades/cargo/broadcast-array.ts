import { gainsAction, upgrade } from '../../vocabulary/index.js';

export const broadcastArray = upgrade('broadcastarray', gainsAction('jam'));
