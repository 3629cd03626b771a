import {
  all,
  attackShowsDamage,
  cancelBothRolls,
  may,
  pilot,
  receive,
  suffering,
  unstressed,
} from '../../vocabulary/index.js';

export const countdown = pilot('countdown', {
  comparingAsDefender: may({
    when: all(unstressed, attackShowsDamage),
    cost: suffering(),
    do: (context) => [cancelBothRolls(context), receive(context.self, 'stress')],
  }),
});
