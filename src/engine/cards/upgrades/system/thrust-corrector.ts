import { tokensOn } from '../../../core/index.js';
import { may, receiving, replaceResults, upgrade } from '../../vocabulary/index.js';

export const thrustCorrector = upgrade('thrustcorrector', {
  modifyDefense: may({
    when: ({ self }) => tokensOn(self, 'stress') <= 3,
    cost: receiving('stress'),
    do: (context) => replaceResults(context, ['evade']),
  }),
});
