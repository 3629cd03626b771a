export * from './cards.js';
export { pilotKey } from './load.js';
export * from './obstacles.js';
export * from './products.js';
export { IMAGE_FOLDER } from './source.js';
export * from './types.js';
export { type CrippledSide, type HugeArc, hugeLayout, type HugeLayout, wholeShipOf } from './huge.js';
