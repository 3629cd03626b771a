import { isInArc, pilot } from '../../vocabulary/index.js';

export const arvelCrynyd = pilot('arvelcrynyd', {
  attacksWhileTouching: ({ self, event: { target } }) => target.side !== self.side && isInArc(self, target),
});
