import { add, defenderInAuxiliaryArc, pilot } from '../../vocabulary/index.js';

export const backdraft = pilot('backdraft', { modifyAttack: add('crit', { when: defenderInAuxiliaryArc }) });
