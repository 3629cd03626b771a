import { isStressed } from '../../../core/index.js';
import { all, atRange, may, remove, shedOwnStress, upgrade } from '../../vocabulary/index.js';

export const inspiringRecruit = upgrade('inspiringrecruit', {
  friendly: {
    tokenRemoved: may({
      limit: 'round',
      when: all(shedOwnStress, ({ subject }) => isStressed(subject), atRange(1, 2)),
      decidedBy: ({ subject }) => subject,
      do: ({ subject }) => remove(subject, 'stress'),
    }),
  },
});
