import { skillOf } from '../../../play/index.js';
import { reroll, upgrade } from '../../vocabulary/index.js';

export const predator = upgrade('predator', {
  modifyAttack: reroll({ count: ({ game, defender }) => (skillOf(game, defender) <= 2 ? 2 : 1) }),
});
