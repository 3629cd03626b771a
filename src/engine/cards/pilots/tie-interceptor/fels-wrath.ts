import { destroyShip } from '../../../play/index.js';
import { must, pilot } from '../../vocabulary/index.js';

export const felsWrath = pilot('felswrath', {
  lingers: () => true,
  endOfCombat: must({ when: ({ self }) => self.doomed, do: ({ self }) => destroyShip({ ship: self.id }) }),
});
