export { standIn } from './question.js';
export { rebuild, type Rebuilt, tableFor } from './rebuild.js';
export type * from './sight.js';
