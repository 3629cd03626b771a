import { gainsAction, upgrade } from '../../vocabulary/index.js';

export const vectoredThrusters = upgrade('vectoredthrusters', gainsAction('barrel-roll'));
