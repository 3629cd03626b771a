import { isStressed } from '../../../core/index.js';
import { chooseShip, may, pilot, removeStressFrom } from '../../vocabulary/index.js';

export const cassianAndor = pilot('cassianandor', {
  startOfActivation: may({
    choices: chooseShip('other-friendly', [1, 2], isStressed),
    do: (context) => removeStressFrom(context, context.target),
  }),
});
