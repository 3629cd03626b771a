export { abandoned } from './carry-over.js';
export * from './names.js';
export * from './open.js';
export * from './renamed.js';
