import { ionizes, weapon } from '../../vocabulary/index.js';

export const ionCannon = weapon('ioncannon', ionizes(1));
