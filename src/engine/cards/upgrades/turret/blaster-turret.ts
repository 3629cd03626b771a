import { weapon } from '../../vocabulary/index.js';

export const blasterTurret = weapon('blasterturret', { turret: true, header: 'focus', spends: true });
