import { pilot } from '../../vocabulary/index.js';

export const darthVader = pilot('darthvader', { actionsPerTurn: (actions) => Math.max(actions, 2) });
