import { type Ability, type Call, hasToken, type Hooks, type Ship, type Token } from '../../core/index.js';
import { type ActionLimits, attackUnderWay, paymentsFrom, type Spendable } from '../../play/index.js';
import { all, may, type Predicate, type Spec } from './abilities.js';
import { canAct, grantAction } from './actions.js';
import { isAtRange } from './predicates.js';
import { chooseShip, shipsAt, type Who } from './ships.js';
import { receive, remove } from './tokens.js';

/** Removes a token from one ship and assigns it to another. */
export const handOver = (from: Ship, to: Ship, token: Token): Call[] => [remove(from, token), receive(to, token)];

/** "You may assign 1 of your focus tokens to another friendly ship at Range 1 to `max`." */
export const giveFocus = <E>(max: number, when?: Predicate<E>): Ability<E> =>
  may({
    when: all(when, ({ self }) => hasToken(self, 'focus')),
    choices: chooseShip('other-friendly', [1, max]),
    do: ({ self, target }) => handOver(self, target, 'focus'),
  });

/** "You may remove 1 focus or evade token from a ship at Range 1-2 and assign it to yourself." */
export const takeFocusOrEvade = (from: Who): Ability =>
  may({
    choices: (context) =>
      shipsAt(context, from, 1, 2).flatMap((ship) =>
        (['focus', 'evade'] as const)
          .filter((token) => hasToken(ship, token))
          .map((token) => ({
            id: `${ship.id}:${token}`,
            label: `take 1 ${token} token from ${ship.name}`,
            target: ship.id,
          })),
      ),
    do: ({ self, target, choice }) => handOver(target, self, choice.endsWith(':focus') ? 'focus' : 'evade'),
  });

/** "When another friendly ship at Range 1-2 is attacking, it may treat your tokens as its own." */
export const lendsToAttackers = (token: Spendable): Hooks => ({
  otherFriendly: {
    payments: (payments, context) => {
      const { game, self, subject, event } = context;
      // A weapon's header and cost are weighed before its attack is under way.
      const fires =
        event.purpose === 'header' || event.purpose === 'weapon' || attackUnderWay(game)?.attacker === subject.id;
      const lends = fires && event.token === token && isAtRange(context, subject, 1, 2);
      return lends ? [...payments, ...paymentsFrom(self, event)] : payments;
    },
  },
});

/** "Choose another friendly ship at Range 1. It may perform 1 free action." */
export const wingmanActs = <E>(limits: ActionLimits = {}): Pick<Spec<E>, 'choices' | 'do'> => ({
  choices: chooseShip('other-friendly', [1, 1], (ship, context) => canAct(context, ship, limits)),
  do: ({ target }) => grantAction(target, limits),
});

/** The defender is another friendly ship, and not a piece with a hull. */
export const wingmanDefends: Predicate = ({ self, defender }) =>
  defender !== self && defender.side === self.side && !defender.fixture;
