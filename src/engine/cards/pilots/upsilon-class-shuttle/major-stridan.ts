import { rangeBetween } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

export const majorStridan = pilot('majorstridan', {
  // The actions on the bar are standard rules.
  treatsAsRange1: ({ self, event: { other, source } }) =>
    (source.type === 'upgrade' || source.type === 'rule') && other.side === self.side && rangeBetween(self, other) <= 3,
});
