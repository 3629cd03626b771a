import { attackDiceFor } from '../../../play/index.js';
import { all, atRange, changeRoll, may, pilot, spending } from '../../vocabulary/index.js';

export const kananJarrus = pilot('kananjarrus', {
  enemy: {
    beforeAttackRoll: may({
      when: all(atRange(1, 2), ({ game, attack }) => attackDiceFor(game, attack) > 0),
      cost: spending('focus'),
      do: (context) => changeRoll(context, 'attack', -1),
    }),
  },
});
