import { canAddResults, may, replaceResults, replacingWith, upgrade } from '../../vocabulary/index.js';

export const accuracyCorrector = upgrade('accuracycorrector', {
  modifyAttack: may({
    when: canAddResults,
    choices: (context) => [
      { id: '', label: 'cancel all results and add 2 hits', ...replacingWith(context, ['hit', 'hit']) },
      { id: 'cancel', label: 'cancel all results and add none', ...replacingWith(context, []) },
    ],
    dice: () => ({ type: 'replace', results: ['hit', 'hit'] }),
    do: (context) => replaceResults(context, context.choice ? [] : ['hit', 'hit']),
  }),
});
