import { change, stressed, upgrade } from '../../vocabulary/index.js';

export const ezraBridgerCrew = upgrade('ezrabridger', {
  modifyAttack: change({ when: stressed, count: 1, of: 'focus', to: 'crit' }),
});
