export * from './arcs-view.js';
export { eventFor, eventsFor } from './events.js';
export { objectiveViews, Views } from './game-view.js';
export type * from './types.js';
