import { resultsIn } from '../../../play/index.js';
import { add, pilot } from '../../vocabulary/index.js';

const addMatchingResult = add(
  ({ game, event }) => {
    const results = [...new Set(resultsIn(game, event.pool))];
    return results.length === 1 ? results : [];
  },
  { limit: 'round' },
);

export const sunnyBounder = pilot('sunnybounder', { diceRolled: addMatchingResult, diceRerolled: addMatchingResult });
