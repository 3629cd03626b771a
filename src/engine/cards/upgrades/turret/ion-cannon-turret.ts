import { ionizes, weapon } from '../../vocabulary/index.js';

export const ionCannonTurret = weapon('ioncannonturret', { turret: true, ...ionizes(1) });
