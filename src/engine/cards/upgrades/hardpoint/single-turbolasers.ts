import { agilityOf } from '../../../play/index.js';
import { change, energyWeapon, withThisWeapon } from '../../vocabulary/index.js';

export const singleTurbolasers = energyWeapon(
  'singleturbolasers',
  2,
  {},
  {
    defenderAgility: (added, context) =>
      withThisWeapon(context) ? added + agilityOf(context.game, context.defender, added) : added,
    modifyAttack: change({ when: withThisWeapon, count: 1, of: 'focus', to: 'hit' }),
  },
);
