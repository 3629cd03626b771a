import { effect } from '../../../core/index.js';
import { countOf, resultsIn, uncanceled } from '../../../play/index.js';
import { may, onSelf, pilot } from '../../vocabulary/index.js';

const critsFirst = effect('cancels-crits-first', { cancelsCritsFirst: () => true });

export const zebOrrelios = pilot('zeborrelios', {
  uses: [critsFirst],
  comparingAsDefender: may({
    when: ({ game, attack }) => {
      const left = uncanceled(game, attack);
      return left.crits > 0 && left.hits < countOf(resultsIn(game, 'attack'), 'hit');
    },
    do: onSelf(critsFirst, 'exchange'),
  }),
});
