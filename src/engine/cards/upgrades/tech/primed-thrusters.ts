import { tokensOn } from '../../../core/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const primedThrusters = upgrade('primedthrusters', {
  actsWhileStressed: ({ self, event }) => ['boost', 'barrel-roll'].includes(event.name) && tokensOn(self, 'stress') < 3,
});
