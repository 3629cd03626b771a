import type { PrintedArc } from '../../catalog/index.js';
import {
  type Ability,
  type Call,
  Context,
  type Cost,
  hasToken,
  into,
  type Ship,
  type ShipEvent,
  tokensOn,
} from '../../core/index.js';
import { type Maneuver, type ManeuverId, parseManeuver } from '../../geometry/index.js';
import {
  cancelDice,
  countOf,
  maneuverChoice,
  type Need,
  paymentsFor,
  resultsIn,
  type RevealEvent,
  spend,
} from '../../play/index.js';
import { may, type Test } from './abilities.js';
import { flyInstead, revealed } from './dials.js';
import { remove } from './tokens.js';

/** The defender was inside the attacker's auxiliary firing arc when it was declared. */
export const defenderInAuxiliaryArc: Test = ({ attack }) => attack.arcs.some((arc) => AUXILIARY_ARCS.includes(arc));

export const AUXILIARY_ARCS: readonly PrintedArc[] = ['auxiliary-rear', 'auxiliary-180'];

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

/** "Cancel all dice results", of both rolls. */
export const cancelBothRolls = ({ self }: Context<unknown>): Call[] =>
  (['attack', 'defense'] as const).map((pool) => cancelDice({ by: self.id, pool }));

export const attackShowsDamage: Test = ({ game }) => countOf(resultsIn(game, 'attack'), 'hit', 'crit') > 0;

/** For an attack that one blow can set off several times: it is not already waiting on account of the same ship. */
export const notYetWaiting: Test<ShipEvent> = ({ game, source, event }) =>
  !game.state.waitingAttacks?.some(
    (ref) =>
      ref.source.ship === source.ship &&
      ref.source.card === source.card &&
      (ref.event as ShipEvent).ship === event.ship,
  );

/** "Treat the speed of the revealed maneuver as" another that has a template. It keeps its colour, and answers `changeDial`. */
export const changeSpeed = (speedsFor: (maneuver: Maneuver) => number[]): Ability<RevealEvent> =>
  may({
    purpose: 'change-maneuver',
    choices: (context) => {
      const { game, self, event } = context;
      const maneuver = revealed(context);
      return speedsFor(maneuver)
        .filter((speed) => speed !== maneuver.speed)
        .flatMap((speed) => parseManeuver(`${speed}-${maneuver.bearing}`) ?? [])
        .map(({ id }) => maneuverChoice(game, self, { maneuver: id, difficulty: event.course.difficulty }, 'fly'));
    },
    do: (context) => flyInstead(context, { ...context.event.course, maneuver: context.choice as ManeuverId }),
  });
