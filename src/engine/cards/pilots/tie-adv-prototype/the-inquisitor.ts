import { isPrimary } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

export const theInquisitor = pilot('theinquisitor', {
  attackRange: (range, { event }) => (isPrimary(event.weapon) && range <= 3 ? 1 : range),
});
