import { outlinesOfPieces } from '../../../core/index.js';
import { actionUnderWay, obstaclesAround } from '../../../play/index.js';
import { pilot, type Predicate } from '../../vocabulary/index.js';

const inActivation: Predicate = ({ game }) => game.state.phase === 'activation';

export const dashRendar = pilot('dashrendar', {
  traits: { fliesThroughObstacles: true },
  ignoresObstacles: (context) => inActivation(context) || actionUnderWay(context.game, context.self) !== undefined,
  // These moves are weighed before their action is under way.
  repositionsOverObstacles: ({ event }) => event.kind === 'boost' || event.kind === 'barrel-roll',
  obstructions: (outlines, context) => {
    const ignored = inActivation(context)
      ? outlinesOfPieces(context.game, obstaclesAround(context.game, context.self))
      : [];
    return outlines.filter((outline) => !ignored.includes(outline));
  },
});
