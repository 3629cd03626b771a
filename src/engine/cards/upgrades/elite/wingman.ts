import { isStressed } from '../../../core/index.js';
import { chooseShip, must, remove, upgrade } from '../../vocabulary/index.js';

export const wingman = upgrade('wingman', {
  startOfCombat: must({
    choices: chooseShip('other-friendly', [1, 1], isStressed),
    do: ({ target }) => remove(target, 'stress'),
  }),
});
