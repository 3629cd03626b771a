import { pilotOf } from '../../../play/index.js';
import { add, shipsAt, upgrade } from '../../vocabulary/index.js';

export const crossfireFormation = upgrade('crossfireformation', {
  modifyDefense: add('focus', {
    when: (context) =>
      shipsAt(context, 'friendly', 1, 2, context.attacker).some(
        (ship) => ship !== context.self && pilotOf(ship)?.subfaction === 'resistance',
      ),
  }),
});
