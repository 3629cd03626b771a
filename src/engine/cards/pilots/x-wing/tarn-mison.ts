import { mayLockOn, pilot } from '../../vocabulary/index.js';

export const tarnMison = pilot('tarnmison', {
  declaredAsTarget: mayLockOn(({ attacker }) => attacker, {
    when: ({ self, attacker }) => attacker.side !== self.side,
  }),
});
