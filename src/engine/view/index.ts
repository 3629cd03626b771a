export * from './arcs-view.js';
export { eventsFor } from './events.js';
export { gameView, publicView } from './game-view.js';
export type * from './types.js';
