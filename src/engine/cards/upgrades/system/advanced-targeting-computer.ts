import { effect } from '../../../core/index.js';
import { add, all, having, upgrade, withPrimary } from '../../vocabulary/index.js';

const locksHeld = effect('cannot-spend-locks', { cannotSpend: ({ event }) => event.token === 'target-lock' });

export const advancedTargetingComputer = upgrade('advtargetingcomputer', {
  uses: [locksHeld],
  modifyAttack: add('crit', {
    when: all(withPrimary, having('target-lock')),
    dice: () => ({ type: 'add', results: ['crit'], withholds: 'target-lock' }),
    later: { hold: ({ source, self }) => locksHeld({ source, target: self.id, until: 'attack' }) },
  }),
});
