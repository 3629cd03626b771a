import { gainsAction, upgrade } from '../../vocabulary/index.js';

export const tacticalOfficer = upgrade('tacticalofficer', gainsAction('coordinate'));
