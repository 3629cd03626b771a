import { isPrimary, spendingEnergy } from '../../../play/index.js';
import { all, extraAttack, pilot } from '../../vocabulary/index.js';
import { foreIsNotCrippled } from '../vocabulary.js';

export const raiderCorvette = pilot('raiderclasscorvettefore', {
  afterAttacking: extraAttack({
    limit: 'round',
    when: all(foreIsNotCrippled, ({ event }) => isPrimary(event.weapon)),
    cost: spendingEnergy(2),
    only: () => ({ weapons: ['primary'] }),
  }),
});
