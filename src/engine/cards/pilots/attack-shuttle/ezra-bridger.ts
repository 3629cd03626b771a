import { change, pilot, stressed } from '../../vocabulary/index.js';

export const ezraBridger = pilot('ezrabridger', {
  modifyDefense: change({ when: stressed, count: 2, of: 'focus', to: 'evade' }),
});
