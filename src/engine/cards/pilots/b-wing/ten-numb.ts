import { pilot } from '../../vocabulary/index.js';

export const tenNumb = pilot('tennumb', { uncancelable: (results) => ({ ...results, crits: results.crits + 1 }) });
