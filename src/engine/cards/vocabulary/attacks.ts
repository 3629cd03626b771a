import {
  type Ability,
  type Call,
  type Context,
  type DieKind,
  effect,
  type Flow,
  type Ship,
  type ShipEvent,
  type Span,
} from '../../core/index.js';
import {
  acquireLock,
  type AttackLimits,
  lockTargetsOf,
  performAttack,
  shotsFor,
  wasteAttack,
  wouldWasteAttack,
} from '../../play/index.js';
import { all, may, type Predicate, type Spec } from './abilities.js';

export const attackBan = effect('cannot-attack', { cannotAttack: () => true });

/** "You cannot perform another attack" for the rest of the span. */
export const noMoreAttacks = ({ source, self }: Context<unknown>, until: Span): Call =>
  attackBan({ source, target: self.id, until });

interface ExtraAttack<E> extends Partial<Spec<E>> {
  /** A condition that is weighed when the attack is to be made, and not when it is triggered. */
  provided?: Predicate<E>;
  only?: (context: Context<E>) => AttackLimits;
  /** Steps to run once the attack is declared, such as a ban on further ones. */
  rider?: (context: Context<E>) => Call[];
}

/** "You may perform an attack". It is offered only when there is one to make or to waste, and after any attack under way. */
export function extraAttack<E>({ provided, only, rider, ...spec }: ExtraAttack<E>): Ability<E> {
  const canAttack: Predicate<E> = all(
    provided,
    (context) =>
      wouldWasteAttack(context.game, context.self) || shotsFor(context.game, context.self, only?.(context)).length > 0,
  );
  return may({
    purpose: 'attack',
    ...spec,
    makesAttack: true,
    choices: (context) => (canAttack(context) ? [{ id: '' }] : []),
    do: (context) => {
      const attack = { ship: context.self.id, rider: rider?.(context) ?? [] };
      return wouldWasteAttack(context.game, context.self)
        ? wasteAttack(attack)
        : performAttack({ ...attack, granted: only?.(context) ?? {} });
    },
  });
}

/** "Instead of performing any attacks": it has made none earlier in the phase, and can make none later. */
export const forgoingAttacks = <E>(spec: Omit<Spec<E>, 'do'> & { do: (context: Context<E>) => Flow }): Ability<E> =>
  may({
    ...spec,
    when: all(spec.when, ({ game, self }) => self.round.attackedIn !== game.state.phase),
    do: (context) => [noMoreAttacks(context, 'phase'), spec.do(context)],
  });

/** Adds dice to a roll of the attack under way, or takes them from it, before it is made. */
export function changeRoll({ attack }: Context<unknown>, kind: DieKind, by: number): undefined {
  attack.extraDice[kind] += by;
}

/** "You may roll additional dice". It is not offered when that would be none. */
export function extraDice<E>(
  kind: DieKind,
  { count = () => 1, ...spec }: Partial<Spec<E>> & { count?: (context: Context<E>) => number } = {},
): Ability<E> {
  return may({
    purpose: 'extra-dice',
    ...spec,
    when: all(spec.when, (context) => count(context) > 0),
    dice: (context) => ({ type: 'extra-dice', kind, count: count(context) }),
    do: (context) => changeRoll(context, kind, count(context)),
  });
}

/** "You may acquire a target lock on" one particular ship. `decidedBy` names another ship to do so. */
export function mayLockOn<E>(targetOf: (context: Context<E>) => Ship, spec: Partial<Spec<E>> = {}): Ability<E> {
  const lockerOf = (context: Context<E>): Ship => spec.decidedBy?.(context) ?? context.self;
  return may({
    purpose: 'target-lock',
    ...spec,
    when: all(spec.when, (context) => canLock(context, lockerOf(context), targetOf(context))),
    do: (context) => acquireLock({ ship: lockerOf(context).id, target: targetOf(context).id }),
  });
}

export const canLock = ({ game }: Context<unknown>, ship: Ship, target: Ship): boolean =>
  lockTargetsOf(game, ship, (other) => other === target).length > 0;

/** This card has no attack waiting for the same ship yet. One attack can trigger such an ability several times. */
export const attackNotYetQueued: Predicate<ShipEvent> = ({ game, source, event }) =>
  !game.state.waitingAttacks?.some(
    (ref) =>
      ref.source.ship === source.ship &&
      ref.source.card === source.card &&
      (ref.event as ShipEvent).ship === event.ship,
  );

/** After an attack: the ships that it destroyed, counting those that only simultaneous fire keeps on the table. */
export const destroyedByAttack = ({ game, attack }: Context<unknown>): Ship[] =>
  (attack.destroyed ?? [attack.defender])
    .map((id) => game.ship(id))
    .filter((ship) => ship.doomed && !game.holds('lingers', ship));
