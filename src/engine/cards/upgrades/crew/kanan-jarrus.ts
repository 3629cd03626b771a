import { isStressed } from '../../../core/index.js';
import { all, atRange, flew, may, removeStressFrom, upgrade } from '../../vocabulary/index.js';

export const kananJarrusCrew = upgrade('kananjarrus', {
  friendly: {
    afterManeuver: may({
      limit: 'round',
      when: all(flew('white'), ({ subject }) => isStressed(subject), atRange(1, 2)),
      do: (context) => removeStressFrom(context, context.subject),
    }),
  },
});
