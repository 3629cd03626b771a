export type * from './document.js';
export type * from './effects.js';
export type * from './forces.js';
export type * from './rules.js';
export type * from './words.js';
