import { forOneResult, receive, upgrade, withPrimary } from '../../vocabulary/index.js';

export const r3Astromech = upgrade('r3astromech', {
  modifyAttack: forOneResult(['focus'], {
    limit: 'round',
    when: withPrimary,
    do: ({ self }) => receive(self, 'evade'),
  }),
});
