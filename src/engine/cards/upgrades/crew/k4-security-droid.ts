import { flew, mayLock, upgrade } from '../../vocabulary/index.js';

export const k4SecurityDroid = upgrade('k4securitydroid', { afterManeuver: mayLock({ when: flew('green') }) });
