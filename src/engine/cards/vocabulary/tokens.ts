import {
  type Ability,
  AGAIN,
  ask,
  type Ask,
  type Call,
  type Choice,
  type Context,
  type Cost,
  type Flow,
  hasToken,
  identify,
  into,
  offer,
  pass,
  type Ship,
  type ShipId,
  type Timings,
  type Token,
  tokensOn,
  wording,
} from '../../core/index.js';
import {
  acquireLock,
  gainToken,
  lockTargetsOf,
  type Need,
  offerLock,
  paymentsFor,
  removeLock,
  removeToken,
  shipChoices,
  spend,
} from '../../play/index.js';
import { askToDecline, may, type Spec } from './abilities.js';
import { shipsAt } from './ships.js';

export const receive = (ship: Ship, token: Token, count = 1): Call => gainToken({ ship: ship.id, token, count });

/** Gives a tractor beam token. Your side then moves an enemy ship, and the opponent moves a friendly one. */
export const tractor = ({ self }: Context<unknown>, ship: Ship): Call =>
  gainToken({ ship: ship.id, token: 'tractor-beam', by: ship.side === self.side ? undefined : self.side });

export const remove = (ship: Ship, token: Token, count = 1): Call => removeToken({ ship: ship.id, token, count });

/** You remove stress from a ship. If that is another, it has not removed any itself. */
export const removeStressFrom = ({ self }: Context<unknown>, ship: Ship, count = 1): Call =>
  removeToken({ ship: ship.id, token: 'stress', count, by: self.id });

/** The ship has removed a stress token of its own. */
export const shedOwnStress = ({ event: { ship, token, by = ship } }: Context<Timings['tokenRemoved']>): boolean =>
  token === 'stress' && by === ship;

/** "You may acquire a target lock", on any ship that you could lock or only on some of those. */
export const mayLock = <E>(
  spec: Partial<Spec<E>> & { on?: (ship: Ship, context: Context<E>) => boolean } = {},
): Ability<E> =>
  may({
    purpose: 'target-lock',
    choices: (context) =>
      shipChoices(
        lockTargetsOf(context.game, context.self, (ship) => spec.on?.(ship, context) ?? true),
        'lock',
      ),
    do: ({ self, choice }) => acquireLock({ ship: self.id, target: choice }),
    ...spec,
  });

/** The ship, which need not be you, may acquire a target lock; on `target` only, if one is named. */
export const grantLock = (ship: Ship, target?: Ship): Call => offerLock({ ship: ship.id, target: target?.id });

/** "1 focus or evade token", as an ability's `choices`. */
export const focusOrEvade = (): Choice[] => ['focus', 'evade'].map((id) => ({ id, label: `1 ${id} token` }));

/** The token that was picked from `focusOrEvade`. */
export const chosenToken = ({ choice }: Context<unknown>): Token => (choice === 'focus' ? 'focus' : 'evade');

/** The event is about a token of one of these kinds. */
export const tokenIs =
  (...tokens: string[]) =>
  ({ event }: Context<{ token: string }>): boolean =>
    tokens.includes(event.token);

export const enemiesLocking = ({ game }: Context<unknown>, ship: Ship): Ship[] =>
  game.state.ships.filter(({ side, locks }) => side !== ship.side && locks.includes(ship.id));

/** "You may remove 1 enemy target lock from your ship", as a later stage. */
export function removeEnemyLock(context: Context<unknown>): Ask {
  const { self } = context;
  const offers = enemiesLocking(context, self).map(({ id, name }) =>
    offer(`target-lock:${id}`, `Remove the lock of ${name}`, () => removeLock({ ship: id, target: self.id }), {
      target: id,
    }),
  );
  return askToDecline(self, wording('remove-enemy-lock', 'remove an enemy target lock?'), offers);
}

/** A later stage: after the `target`, more friendly ships at Range 1-2 get a focus token, up to `most` in all. */
export const giveMoreFocusTokens =
  (most: number) =>
  (context: Context<unknown>): Ask | null => {
    const { self, source, locals, choice } = context;
    const chosen = (locals.note ?? [choice]) as ShipId[];
    if (chosen.length >= most) return null;
    const offers = shipsAt(context, 'friendly', 1, 2)
      .filter(({ id }) => !chosen.includes(id))
      .map((ship) => {
        const take = (): Flow => {
          locals.note = [...chosen, ship.id];
          return [receive(ship, 'focus'), AGAIN];
        };
        const id = `card:${identify(source).id}:${ship.id}`;
        return offer(id, `A focus token for ${ship.name}`, take, { target: ship.id });
      });
    const prompt = `${self.name}: give another ship a focus token?`;
    return ask({
      seat: self.seat,
      kind: 'ability',
      ship: self.id,
      question: 'give-focus',
      prompt,
      offers: [...offers, pass('No more')],
    });
  };

/** "Spend a target lock you have on" a ship that need not be your opponent in an attack. */
export const lockSpentOn = (target: Ship): Need => ({ token: 'target-lock', target: target.id, purpose: 'ability' });

/** The same as a cost. */
export const spendingLockOn = <E>(targetOf: (context: Context<E>) => Ship): Cost<E> => ({
  prices: ['target-lock'],
  canPay: (context) => paymentsFor(context.game, context.self, lockSpentOn(targetOf(context))).length > 0,
  pay: (context) => into('paid', spend({ ship: context.self.id, ...lockSpentOn(targetOf(context)) })),
});

export const stripFocusAndEvade = (ship: Ship): Call[] =>
  (['focus', 'evade'] as const).map((token) => remove(ship, token, tokensOn(ship, token)));

export const hasFocusOrEvade = (ship: Ship): boolean => hasToken(ship, 'focus') || hasToken(ship, 'evade');
