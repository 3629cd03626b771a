import {
  type Ability,
  ask,
  type Ask,
  type Context,
  type Cost,
  type Offer,
  pass,
  type Ship,
  type Wording,
} from '../../core/index.js';

/** An ability without its `mode`. */
export type Spec<E = unknown> = Omit<Ability<E>, 'mode'>;

export type Predicate<E = unknown> = (context: Context<E>) => boolean;

/** "You may...". Also the form of a card's "Action:". */
export const may = <E>(spec: Spec<E>): Ability<E> => ({ mode: 'may', ...spec });

/** Text without "may". */
export const must = <E>(spec: Spec<E>): Ability<E> => ({ mode: 'must', ...spec });

/** Mandatory, and resolved before any other ability, without asking for an order. */
export const atOnce = <E>(spec: Spec<E>): Ability<E> => ({ mode: 'first', ...spec });

/** Mandatory, and resolved once every player's other abilities have had their chance. */
export const afterAllOthers = <E>(spec: Spec<E>): Ability<E> => ({ mode: 'last', ...spec });

export const all =
  <E>(...tests: (Predicate<NoInfer<E>> | undefined)[]): Predicate<E> =>
  (context) =>
    tests.every((test) => test?.(context) ?? true);

export const not =
  <E>(test: Predicate<NoInfer<E>>): Predicate<E> =>
  (context) =>
    !test(context);

/** A modifier that adds to a value, always or while a test holds. */
export const plus =
  <E>(amount: number, when?: Predicate<NoInfer<E>>) =>
  (value: number, context: Context<E>): number =>
    (when?.(context) ?? true) ? value + amount : value;

/** Two costs, paid in turn. */
export const both = <E>(first: Cost<E>, second: Cost<E>): Cost<E> => ({
  prices: [...(first.prices ?? []), ...(second.prices ?? [])],
  canPay: (context) => first.canPay(context) && second.canPay(context),
  pay: (context) => [first.pay(context), second.pay(context)],
});

/** A choice in the middle of an ability, for the player of this ship. */
export const askOwner = (ship: Ship, { question, prompt, values }: Wording, offers: Offer[], preferred?: string): Ask =>
  ask({
    seat: ship.seat,
    kind: 'choice',
    ship: ship.id,
    question,
    prompt: `${ship.name}: ${prompt}`,
    values,
    offers,
    default: preferred,
  });

/** The same for a "may". */
export const askToDecline = (ship: Ship, question: Wording, offers: Offer[]): Ask =>
  askOwner(ship, question, [...offers, pass('No')], 'pass');

/** "On a hit or critical hit result", of the dice that the stage before has rolled. */
export const rolledDamage: Predicate = ({ rolled }) => rolled.includes('hit') || rolled.includes('crit');
