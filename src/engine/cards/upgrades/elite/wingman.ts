import { isStressed } from '../../../core/index.js';
import { chooseShip, must, only, removeStressFrom, shipsAt, upgrade } from '../../vocabulary/index.js';

export const wingman = upgrade('wingman', {
  startOfCombat: must({
    choices: chooseShip('other-friendly', [1, 1], isStressed),
    impact: only.removes('stress', (context) => shipsAt(context, 'other-friendly', 1)),
    do: (context) => removeStressFrom(context, context.target),
  }),
});
