import type { Context, EffectStep, Hooks } from '../../../core/index.js';
import type { AttackEvent, AttackLimits } from '../../../play/index.js';
import { extraAttack, missed, noMoreAttacks } from '../../vocabulary/index.js';

/** A second try with the primary weapon after a miss, and the last attack of the round. */
export const attackAgainAfterMiss = (
  limits: (context: Context<AttackEvent>) => AttackLimits = () => ({}),
  bonus?: EffectStep,
): Hooks => ({
  uses: bonus && [bonus],
  afterAttacking: extraAttack<AttackEvent>({
    when: missed,
    only: (context) => ({ weapons: ['primary'], ...limits(context) }),
    rider: (context) => [
      noMoreAttacks(context, 'round'),
      ...(bonus ? [bonus({ source: context.source, target: context.self.id, until: 'attack' })] : []),
    ],
  }),
});
