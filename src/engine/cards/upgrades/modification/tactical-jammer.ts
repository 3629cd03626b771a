import { outlineOf } from '../../../geometry/index.js';
import { canInteract } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const tacticalJammer = upgrade('tacticaljammer', {
  enemy: {
    obstructions: (outlines, { game, self, subject, event }) =>
      event.target !== self && canInteract(game, self, subject) ? [...outlines, outlineOf(self)] : outlines,
  },
});
