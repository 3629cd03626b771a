import { HOMING, ionizes, weapon } from '../../vocabulary/index.js';

export const ionPulseMissiles = weapon('ionpulsemissiles', { ...HOMING, ...ionizes(2) });
