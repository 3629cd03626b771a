import { isPrimary, spendingEnergy } from '../../../play/index.js';
import { all, extraAttack, pilot } from '../../vocabulary/index.js';
import { foreIsSound } from '../vocabulary.js';

export const raiderCorvette = pilot('raiderclasscorvettefore', {
  afterAttacking: extraAttack({
    limit: 'round',
    when: all(foreIsSound, ({ event }) => isPrimary(event.weapon)),
    cost: spendingEnergy(2),
    only: () => ({ weapons: ['primary'] }),
  }),
});
