import { flew, mayLock, upgrade } from '../../vocabulary/index.js';

export const targetingAstromech = upgrade('targetingastromech', { afterManeuver: mayLock({ when: flew('red') }) });
