import {
  all,
  didHit,
  may,
  remove,
  reroll,
  stressed,
  stressPerDie,
  unstressed,
  upgrade,
} from '../../vocabulary/index.js';

export const maul = upgrade('maul', {
  modifyAttack: reroll({ when: unstressed, cost: stressPerDie() }),
  afterAttacking: may({ when: all(didHit, stressed), do: ({ self }) => remove(self, 'stress') }),
});
