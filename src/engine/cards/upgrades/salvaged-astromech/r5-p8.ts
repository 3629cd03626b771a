import { countOf } from '../../../play/index.js';
import { may, roll, suffer, upgrade } from '../../vocabulary/index.js';

export const r5p8 = upgrade('r5p8', {
  afterDefending: may({
    limit: 'round',
    do: ({ self }) => roll(self),
    later: {
      zap: (context) => [
        context.rolled.includes('crit') && suffer(context, context.self),
        countOf(context.rolled, 'hit', 'crit') > 0 && suffer(context, context.attacker),
      ],
    },
  }),
});
