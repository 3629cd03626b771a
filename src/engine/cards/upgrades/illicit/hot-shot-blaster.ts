import { weapon } from '../../vocabulary/index.js';

export const hotShotBlaster = weapon('hotshotblaster', { turret: true, discards: true });
