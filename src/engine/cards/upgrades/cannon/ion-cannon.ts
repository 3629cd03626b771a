import { ionizes, weapon } from '../../vocabulary/index.js';

export const ionCannon = weapon('ioncannon', { during: ionizes(1) });
