import { equippedOn, spendingEnergy } from '../../play/index.js';
import { may } from '../vocabulary/index.js';
import { breach, hugeDamage, turnDown } from './vocabulary.js';

export const hullBreach = hugeDamage('hull-breach', {
  ...breach(({ self }) => equippedOn(self)),
  useEnergy: may({ label: 'repair', purpose: 'repair', cost: spendingEnergy(2), do: turnDown }),
});
