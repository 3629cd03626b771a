import { canAct, chooseShip, grantAction, hugeTitle, may, performed } from '../../vocabulary/index.js';

export const dodonnasPride = hugeTitle('dodonnaspride', {
  afterAction: may({
    when: performed('coordinate'),
    choices: chooseShip(
      'other-friendly',
      [1, 2],
      (ship, context) => ship.id !== context.event.choice && canAct(context, ship),
    ),
    do: ({ target }) => grantAction(target),
  }),
});
