import { opportunitiesFor } from '../../../core/index.js';
import { lacksShields, may, type Predicate, recoverShield, spending, upgrade } from '../../vocabulary/index.js';

const spendingSetsSomethingOff: Predicate = ({ game, self: { id } }) =>
  opportunitiesFor(game, 'tokenSpent', { ship: id, holder: id, token: 'focus', purpose: 'ability' }).length > 0;

export const r5p9 = upgrade('r5p9', {
  endOfCombat: may({
    purpose: 'recover-shield',
    when: (context) => lacksShields(context) || spendingSetsSomethingOff(context),
    cost: spending('focus'),
    do: ({ self }) => recoverShield(self),
  }),
});
