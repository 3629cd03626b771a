import { change, upgrade } from '../../vocabulary/index.js';

export const sensorJammer = upgrade('sensorjammer', {
  disruptAttack: change({ count: 1, of: 'hit', to: 'focus', bar: 'rerolled' }),
});
