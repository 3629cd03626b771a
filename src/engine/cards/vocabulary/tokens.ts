import {
  type Ability,
  AGAIN,
  ask,
  type Ask,
  type Call,
  type Choice,
  type Context,
  type Flow,
  identify,
  offer,
  pass,
  type Ship,
  type ShipId,
  type Token,
} from '../../core/index.js';
import {
  acquireLock,
  gainToken,
  lockTargetsOf,
  offerLock,
  removeLock,
  removeToken,
  shipChoices,
} from '../../play/index.js';
import { askToDecline, may, type Spec } from './abilities.js';
import { shipsAt } from './ships.js';

export const receive = (ship: Ship, token: Token, count = 1): Call => gainToken({ ship: ship.id, token, count });

/** You move an enemy that you catch. A friend is left to the opponent, as the token's rule has it. */
export const tractor = ({ self }: Context<unknown>, ship: Ship): Call =>
  gainToken({ ship: ship.id, token: 'tractor-beam', by: ship.side === self.side ? undefined : self.side });

export const remove = (ship: Ship, token: Token, count = 1): Call => removeToken({ ship: ship.id, token, count });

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

/** The moment is about a token of one of these kinds. */
export const tokenIs =
  (...tokens: string[]) =>
  ({ event }: Context<{ token: string }>): boolean =>
    tokens.includes(event.token);

export const enemiesLocking = ({ game }: Context<unknown>, ship: Ship): Ship[] =>
  game.state.ships.filter(({ side, locks }) => side !== ship.side && locks.includes(ship.id));

/** "You may remove 1 enemy target lock from your ship", as a later stage. */
export function shakeOffLock(context: Context<unknown>): Ask {
  const { self } = context;
  const offers = enemiesLocking(context, self).map(({ id, name }) =>
    offer(`target-lock:${id}`, `Remove the lock of ${name}`, () => removeLock({ ship: id, target: self.id }), {
      target: id,
    }),
  );
  return askToDecline(self, 'remove an enemy target lock?', offers);
}

/** A later stage: after the `target`, more friendly ships at Range 1-2 get a focus token, up to `most` in all. */
export const focusOthers =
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
    return ask({ seat: self.seat, kind: 'ability', ship: self.id, prompt, offers: [...offers, pass('No more')] });
  };
