import { canInteract, groundOfShip } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const tacticalJammer = upgrade('tacticaljammer', {
  enemy: {
    obstructions: (others, { game, self, subject, event }) =>
      event.target !== self && canInteract(game, self, subject) ? [...others, groundOfShip(self)] : others,
  },
});
