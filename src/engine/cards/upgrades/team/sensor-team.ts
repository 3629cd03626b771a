import { rangeBetween } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const sensorTeam = upgrade('sensorteam', {
  locksFromAfar: ({ self, event }) => rangeBetween(self, event.target) <= 5,
});
