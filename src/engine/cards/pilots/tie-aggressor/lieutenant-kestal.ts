import { Context } from '../../../core/index.js';
import { cancelDice } from '../../../play/index.js';
import { diceShowing, may, pilot, spending } from '../../vocabulary/index.js';

const blanksAndFocuses = (context: Context<unknown>): number[] => diceShowing(context, 'defense', ['blank', 'focus']);

export const lieutenantKestal = pilot('lieutenantkestal', {
  disruptDefense: may({
    when: (context) => blanksAndFocuses(context).length > 0,
    cost: spending('focus'),
    do: (context) => cancelDice({ by: context.self.id, pool: 'defense', dice: blanksAndFocuses(context) }),
  }),
});
