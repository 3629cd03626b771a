import { skillOf } from '../../../play/index.js';
import { reroll, upgrade } from '../../vocabulary/index.js';

export const flightInstructor = upgrade('flightinstructor', {
  modifyDefense: reroll({
    count: 1,
    of: ({ game, attacker }) => (skillOf(game, attacker) <= 2 ? ['focus', 'blank'] : ['focus']),
  }),
});
