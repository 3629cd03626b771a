import { actionUnderWay, withoutObstacles } from '../../../play/index.js';
import { pilot, type Predicate } from '../../vocabulary/index.js';

const inActivation: Predicate = ({ game }) => game.state.phase === 'activation';

export const dashRendar = pilot('dashrendar', {
  traits: { fliesThroughObstacles: true },
  ignoresObstacles: (context) => inActivation(context) || actionUnderWay(context.game, context.self) !== undefined,
  // These moves are weighed before their action is under way.
  repositionsOverObstacles: ({ event }) => event.kind === 'boost' || event.kind === 'barrel-roll',
  obstructions: (all, context) => (inActivation(context) ? withoutObstacles(context.game, all) : all),
});
