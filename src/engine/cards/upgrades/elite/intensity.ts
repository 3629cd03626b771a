import type { Token } from '../../../core/index.js';
import {
  chosenToken,
  dualUpgrade,
  flipThis,
  focusOrEvade,
  may,
  performed,
  receive,
  spending,
} from '../../vocabulary/index.js';

export const intensity = dualUpgrade('intensity', {
  ready: {
    afterAction: may({
      when: performed('boost', 'barrel-roll'),
      choices: focusOrEvade,
      // Flipped first, so that an action which the token sets off cannot use this side again.
      do: (context) => [flipThis(context), receive(context.self, chosenToken(context))],
    }),
  },
  exhausted: {
    endOfCombat: may({
      choices: (context) => focusOrEvade().filter(({ id }) => spending(id as Token).canPay(context)),
      cost: { canPay: () => true, pay: (context) => spending(chosenToken(context)).pay(context) },
      do: flipThis,
    }),
  },
});
