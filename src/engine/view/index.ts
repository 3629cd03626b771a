export * from './arcs-view.js';
export { eventFor, eventsFor } from './events.js';
export { gameView, objectiveViews, publicView } from './game-view.js';
export type * from './types.js';
