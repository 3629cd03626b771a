import { ionizes, weapon } from '../../vocabulary/index.js';

export const ionCannonTurret = weapon('ioncannonturret', { turret: true, during: ionizes(1) });
