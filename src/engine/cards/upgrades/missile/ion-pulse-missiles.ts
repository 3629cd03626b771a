import { HOMING, ionizes, weapon } from '../../vocabulary/index.js';

export const ionPulseMissiles = weapon('ionpulsemissiles', { ...HOMING, during: ionizes(2) });
