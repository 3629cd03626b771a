import { may, replaceResults, upgrade } from '../../vocabulary/index.js';

export const accuracyCorrector = upgrade('accuracycorrector', {
  modifyAttack: may({
    choices: () => [
      { id: '', label: 'cancel all results and add 2 hits' },
      { id: 'cancel', label: 'cancel all results and add none' },
    ],
    do: (context) => replaceResults(context, context.choice ? [] : ['hit', 'hit']),
  }),
});
