import { effect } from '../../../core/index.js';
import { both, discarding, may, onSelf, receiving, upgrade } from '../../vocabulary/index.js';

const augmented = effect('ignores-stress', { actsWhileStressed: () => true, fliesRedWhileStressed: () => true });

export const contrabandCybernetics = upgrade('contrabandcybernetics', {
  uses: [augmented],
  activating: may({
    purpose: 'ignore-stress',
    cost: both(discarding(), receiving('stress')),
    do: onSelf(augmented, 'round'),
  }),
});
