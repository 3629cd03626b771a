import { hasCondition, shipChoices } from '../../../play/index.js';
import { assign, change, must, only, squadShips, upgrade } from '../../vocabulary/index.js';

export const aScoreToSettle = upgrade('ascoretosettle', {
  beforePlacingForces: must({
    choices: (context) => shipChoices(squadShips(context, 'enemy')),
    impact: only.assignsCondition((context) => squadShips(context, 'enemy')),
    do: (context) => assign(context, context.target, 'adebttopay'),
  }),
  modifyAttack: change({
    when: ({ defender }) => hasCondition(defender, 'adebttopay'),
    count: 1,
    of: 'focus',
    to: 'crit',
  }),
});
