import { effect } from '../../../core/index.js';
import {
  attackingOrDefending,
  both,
  change,
  discarding,
  may,
  onSelf,
  receiving,
  successOn,
  upgrade,
} from '../../vocabulary/index.js';

const stimulated = effect('glitterstim', attackingOrDefending(change({ of: 'focus', to: successOn })));

export const glitterstim = upgrade('glitterstim', {
  uses: [stimulated],
  startOfCombat: may({
    purpose: 'protect',
    cost: both(discarding(), receiving('stress')),
    do: onSelf(stimulated, 'round'),
  }),
});
