import { hasToken, offer, wording } from '../../../core/index.js';
import {
  all,
  askToDecline,
  chooseShip,
  discardThis,
  may,
  receive,
  remove,
  tokenIs,
  upgrade,
} from '../../vocabulary/index.js';

export const ionDischargers = upgrade('iondischargers', {
  tokenGained: may({
    when: all(tokenIs('ion'), ({ self }) => hasToken(self, 'ion')),
    choices: chooseShip('enemy', [1, 1]),
    do: ({ self }) => remove(self, 'ion'),
    later: {
      // The card goes before the token arrives, or two of them could pass it back and forth for ever.
      offer: (context) =>
        askToDecline(
          context.target,
          wording('receive-ion-token', 'receive an ion token, so that Ion Dischargers is discarded?'),
          [offer('ion', 'Receive 1 ion token', () => [discardThis(context), receive(context.target, 'ion')])],
        ),
    },
  }),
});
