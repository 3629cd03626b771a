import { pilot } from '../../vocabulary/index.js';

export const neraDantels = pilot('neradantels', {
  weapon: (fired) => (fired.slot === 'torpedo' ? { ...fired, arcs: 'any' } : fired),
});
