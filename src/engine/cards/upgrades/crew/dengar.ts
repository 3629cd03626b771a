import { pilotOf } from '../../../play/index.js';
import { reroll, upgrade } from '../../vocabulary/index.js';

export const dengarCrew = upgrade('dengar', {
  modifyAttack: reroll({ count: ({ defender }) => (pilotOf(defender)?.unique ? 2 : 1) }),
});
