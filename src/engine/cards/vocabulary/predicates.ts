import type { PrintedArc, Slot } from '../../catalog/index.js';
import { type Context, hasToken, isInPlay, isStressed, type Ship } from '../../core/index.js';
import {
  attackUnderWay,
  canInteract,
  countOf,
  damageCardsOn,
  isInReach,
  isInSpan,
  isPrimary,
  measureInArcs,
  paymentsFor,
  resultsIn,
  type Spendable,
} from '../../play/index.js';
import type { Predicate } from './abilities.js';

/** Whether another ship is at Range `min` to `max` of you. A ship is at Range 1 of itself. */
export function isAtRange(context: Context<unknown>, other: Ship, min: number, max = min): boolean {
  const { game, self } = context;
  return isInPlay(other) && (other === self || canInteract(game, self, other)) && isInReach(context, other, min, max);
}

/** Whether `target` is inside the ship's firing arc, or the named arcs; with a range, measured inside the arc. */
export function isInArc(ship: Ship, target: Ship, range?: [min: number, max: number], arcs?: PrintedArc[]): boolean {
  const line = isInPlay(ship) && isInPlay(target) ? measureInArcs(ship, target, arcs) : null;
  return line !== null && (!range || isInSpan(line.range, { min: range[0], max: range[1] }));
}

/** The event's subject is a ship, and not a piece with a hull, at this range of you. */
export const atRange =
  (min: number, max = min): Predicate =>
  (context) =>
    !context.subject.fixture && isAtRange(context, context.subject, min, max);

/** The same, for "inside your firing arc at Range...". */
export const inArcAtRange =
  (min: number, max: number): Predicate =>
  ({ game, self, subject }) =>
    !subject.fixture && canInteract(game, self, subject) && isInArc(self, subject, [min, max]);

/** "If you have no shields and at least 1 Damage card". */
export const shieldlessAndDamaged: Predicate = ({ self }) => self.shields === 0 && damageCardsOn(self).length > 0;

export const stressed: Predicate = ({ self }) => isStressed(self);
export const unstressed: Predicate = ({ self }) => !isStressed(self);

/** "When attacking" and "when defending": neither while the weapon is paid for, nor after the attack. */
export const attacking: Predicate = ({ game, self }) => attackUnderWay(game)?.attacker === self.id;
export const defending: Predicate = ({ game, self }) => attackUnderWay(game)?.defender === self.id;

/** The attack under way is at this range. */
export const attackAtRange =
  (min: number, max = min): Predicate =>
  ({ attack }) =>
    isInSpan(attack.range, { min, max });

export const withPrimary: Predicate = ({ attack }) => isPrimary(attack.weapon);

/** The attack under way is made with a secondary weapon, from one of these slots if any are given. */
export const withSecondary =
  (...slots: Slot[]): Predicate =>
  ({ attack: { weapon } }) =>
    weapon.slot !== null && (slots.length === 0 || slots.includes(weapon.slot));

/** The attack under way is made with this card. */
export const withThisWeapon: Predicate = ({ attack, source }) => attack.weapon.uid === source.uid;

/** The defender was inside the attacker's firing arc when it was declared. */
export const defenderInArc: Predicate = ({ attack }) => attack.arcs.length > 0;

/** The other ship in the attack is inside your firing arc. */
export const opponentInArc: Predicate = ({ self, opponent }) => isInArc(self, opponent);

/** A primary weapon attack from this arc. */
export const fromArc =
  (arc: PrintedArc): Predicate =>
  ({ attack }) =>
    isPrimary(attack.weapon) && attack.arcs.includes(arc);

/** After an attack. */
export const didHit: Predicate<{ hit: boolean }> = ({ event }) => event.hit;
export const missed: Predicate<{ hit: boolean }> = ({ event }) => !event.hit;

/** "If you have a token", counting any that you may treat as your own. A lock must be on the other ship in the attack. */
export const having =
  (token: Spendable): Predicate =>
  (context) => {
    const target = token === 'target-lock' ? context.opponent.id : undefined;
    return paymentsFor(context.game, context.self, { token, target, purpose: 'condition' }).length > 0;
  };

export const defenderLacksTokens: Predicate = ({ defender }) =>
  !hasToken(defender, 'focus') && !hasToken(defender, 'evade');

/** The defender was inside the attacker's auxiliary firing arc when it was declared. */
export const defenderInAuxiliaryArc: Predicate = ({ attack }) =>
  attack.arcs.some((arc) => AUXILIARY_ARCS.includes(arc));

export const AUXILIARY_ARCS: readonly PrintedArc[] = ['auxiliary-rear', 'auxiliary-180'];

export const attackShowsDamage: Predicate = ({ game }) => countOf(resultsIn(game, 'attack'), 'hit', 'crit') > 0;
