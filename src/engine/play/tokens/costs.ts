import { type Context, type Cost, forbiddenBy, into, type Price, type Token } from '../../core/index.js';
import { discardUpgrade } from '../upgrades.js';
import { type Need, paymentsFor, paymentsFrom, spend, type Spendable } from './spending.js';
import { gainToken } from './tokens.js';

export const pricesOfSpending = (token: Spendable): Price[] =>
  token === 'focus' || token === 'evade' || token === 'target-lock' ? [token] : [];

/** "Spend a focus token to...". A lock must be on the other ship in the attack. */
export function spending<E>(token: Spendable, purpose: Need['purpose'] = 'ability'): Cost<E> {
  const needOf = (context: Context<E>): Need => {
    const need: Need = { token, purpose };
    if (context.source.type === 'rule') need.standard = true;
    if (token === 'target-lock') need.target = context.opponent.id;
    return need;
  };
  return {
    prices: pricesOfSpending(token),
    canPay: (context) => paymentsFor(context.game, context.self, needOf(context)).length > 0,
    hindrance: (context) => {
      const { game, self } = context;
      const need = needOf(context);
      const [held] = paymentsFrom(self, need);
      if (held) return forbiddenBy(game.whoHolds('cannotSpend', self, { ...need, token: held.token }));
      return { reason: token === 'target-lock' ? 'needs-target-lock' : 'needs-token' };
    },
    pay: (context) => into('paid', spend({ ship: context.self.id, ...needOf(context) })),
  };
}

/** "Receive a stress token to...". If another ship takes the token instead, the cost is not paid. */
export const receiving = <E>(token: Token & Price, count = 1): Cost<E> => ({
  prices: [token],
  canPay: () => true,
  pay: ({ self }) => into('paid', gainToken({ ship: self.id, token, count })),
});

/** "Discard this card to...". */
export const discarding = <E>(): Cost<E> => ({
  prices: ['discard'],
  canPay: () => true,
  pay: ({ self, source }) => discardUpgrade({ ship: self.id, uid: source.uid }),
});
