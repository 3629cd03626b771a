import { effect } from '../../../core/index.js';
import { atOnce, dealtFaceUp, may, spending, turnDealtDown, upgrade } from '../../vocabulary/index.js';

const breachesSealed = effect('breaches-sealed', {
  damageCardDealt: atOnce({ when: dealtFaceUp(), do: turnDealtDown }),
});

export const breachSpecialist = upgrade('breachspecialist', {
  uses: [breachesSealed],
  damageCardDealt: may({
    when: dealtFaceUp(),
    cost: spending('reinforce'),
    do: (context) => [
      turnDealtDown(context),
      breachesSealed({ source: context.source, target: context.self.id, until: 'round' }),
    ],
  }),
});
