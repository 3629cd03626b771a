import {
  ask,
  finish,
  type Game,
  hasToken,
  offer,
  type Query,
  type Ship,
  type ShipEvent,
  type ShipId,
  step,
  timing,
  type Token,
} from '../../core/index.js';
import { removeLock, removeToken } from './tokens.js';

/** `reinforce` is a reinforce token of either end. */
export type Spendable = Token | 'target-lock' | 'reinforce';

/** A token that a rule or card calls for. */
export interface Need {
  token: Spendable;
  /** For a lock: the ship that it must be on. */
  target?: ShipId;
  /**
   * `modify-dice` is for the ship's own dice. A weapon's `header`, and the `condition` "if you have a token", ask only
   * that it is there.
   */
  purpose: 'modify-dice' | 'header' | 'condition' | 'weapon' | 'ability';
  /** It is spent for its standard effect, and not for a card's. */
  standard?: boolean;
}

/** A token that would do, and the ship that has it. */
export interface Payment {
  holder: ShipId;
  token: Token | 'target-lock';
}

declare module '../../core/hooks.js' {
  interface Timings {
    /** The ship has spent a token, which need not have been its own. What it was spent on has yet to happen. */
    tokenSpent: ShipEvent & Need & Payment;
  }
  interface Queries {
    payments: Query<Payment[], Need>;
  }
  interface Checks {
    cannotSpend: Need;
    /** It has to spend a focus token before it has finished modifying its dice, if it can. */
    mustSpendFocus: Nothing;
  }
}

const REINFORCE_TOKENS = ['reinforce-fore', 'reinforce-aft'] as const;

/** The tokens on `holder` that are what the need calls for. */
export function paymentsFrom(holder: Ship, { token: wanted, target = '' }: Need): Payment[] {
  const payments: Payment[] = [];
  for (const token of wanted === 'reinforce' ? REINFORCE_TOKENS : [wanted]) {
    if (token === 'target-lock' ? holder.locks.includes(target) : hasToken(holder, token))
      payments.push({ holder: holder.id, token });
  }
  return payments;
}

export function paymentsFor(game: Game, ship: Ship, need: Need): Payment[] {
  const payments = game.query('payments', ship, paymentsFrom(ship, need), need);
  if (payments.length === 0) return payments;
  const onlyShown = need.purpose === 'header' || need.purpose === 'condition';
  return payments.filter(
    ({ holder, token }, index) =>
      payments.findIndex((other) => other.holder === holder && other.token === token) === index &&
      (onlyShown || !game.holds('cannotSpend', ship, token === need.token ? need : { ...need, token })),
  );
}

/** Spends a token, asking which if several would do. The result says whether one was spent. */
export const spend = step<Need & { ship: ShipId }>('spend', {
  pay: (game, need) => {
    const { ship: id, target = '' } = need;
    const ship = game.ship(id);
    const payments = paymentsFor(game, ship, need);
    if (payments.length === 0) return finish(false);
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      question: 'choose-token',
      prompt: `${ship.name}: choose a token to spend`,
      offers: payments.map(({ holder, token }) =>
        offer(`${token}:${holder}`, `Spend a ${token.replace('-', ' ')} of ${game.ship(holder).name}`, () => [
          token === 'target-lock'
            ? removeLock({ ship: holder, target, spent: true })
            : removeToken({ ship: holder, token, spent: true }),
          timing('tokenSpent', { ...need, holder, token }),
          finish(true),
        ]),
      ),
    });
  },
});
