import { UNSTOPPABLE_HITS, weapon } from '../../vocabulary/index.js';

export const autoblasterTurret = weapon('autoblasterturret', { turret: true, during: UNSTOPPABLE_HITS });
