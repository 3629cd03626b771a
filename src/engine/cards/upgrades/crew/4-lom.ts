import { effect, hasToken, type Token, tokensOn } from '../../../core/index.js';
import { may, receiving, upgrade } from '../../vocabulary/index.js';

const tokenFrozen = effect('token-frozen', {
  cannotSpend: ({ self, event: { token }, effect: { data } }) => token === data && tokensOn(self, data as Token) < 2,
});

export const fourLomCrew = upgrade('4lom', {
  uses: [tokenFrozen],
  modifyAttack: may({
    choices: ({ defender }) =>
      (['focus', 'evade'] as const)
        .filter((token) => hasToken(defender, token))
        .map((id) => ({ id, label: `bar one ${id} token` })),
    cost: receiving('ion'),
    do: ({ source, defender, choice }) => tokenFrozen({ source, target: defender.id, until: 'exchange', data: choice }),
  }),
});
