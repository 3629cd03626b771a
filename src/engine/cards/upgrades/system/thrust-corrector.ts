import { tokensOn } from '../../../core/index.js';
import { all, canAddResults, may, receiving, replaceResults, replacingWith, upgrade } from '../../vocabulary/index.js';

export const thrustCorrector = upgrade('thrustcorrector', {
  modifyDefense: may({
    when: all(canAddResults, ({ self }) => tokensOn(self, 'stress') <= 3),
    choices: (context) => [{ id: '', ...replacingWith(context, ['evade']) }],
    cost: receiving('stress'),
    do: (context) => replaceResults(context, ['evade']),
  }),
});
