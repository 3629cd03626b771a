import { gainsAction, upgrade } from '../../vocabulary/index.js';

export const targetingComputer = upgrade('targetingcomputer', gainsAction('target-lock'));
