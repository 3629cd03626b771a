// The moments that a document's rules can answer, as the referee's timings.
import type { Game, Ship, ShipEvent, Timings } from '../../core/index.js';
import type { RoundMoment, ShipMoment } from './format/index.js';
import type { Scope } from './table.js';

declare module '../../core/hooks.js' {
  interface Timings {
    /** A scenario's last round is over, and its final scores are about to be compared. */
    gameEnds: Nothing;
  }
}

export const ROUND_MOMENTS: Record<RoundMoment, keyof Timings> = {
  'round-starts': 'startOfPlanning',
  'planning-ends': 'endOfPlanning',
  'activation-starts': 'startOfActivation',
  'activation-ends': 'endOfActivation',
  'combat-starts': 'startOfCombat',
  'combat-ends': 'endOfCombat',
  'end-phase-starts': 'startOfEnd',
  'round-ends': 'roundOver',
  'game-ends': 'gameEnds',
};

export const isRoundMoment = (when: string): when is RoundMoment => Object.hasOwn(ROUND_MOMENTS, when);

/** What a rule may speak of, besides what is always there. */
export type Role =
  'ship' | 'side' | 'other' | 'piece' | 'chosen' | 'amount' | 'critical' | 'fled' | 'dice' | 'would' | 'lull';

export interface Moment {
  hook: keyof Timings;
  roles: Role[];
  /** One for each time that it happens in the event. */
  scopes: (event: never, ship: Ship, game: Game) => Scope[];
  /** It can happen several times in one event. */
  isSeveral?: boolean;
}

const moment = <T extends keyof Timings>(
  hook: T,
  roles: Role[],
  scopes: (event: Timings[T] & ShipEvent, ship: Ship, game: Game) => Scope[] = () => [{}],
): Moment => ({ hook, roles, scopes });

const blaming = (other: string | undefined): Scope => (other === undefined ? {} : { other });

export const SHIP_MOMENTS: Record<ShipMoment, Moment> = {
  'is-placed': moment('shipPlaced', []),
  moves: moment('moved', []),
  'flies-over': { ...moment('moved', ['piece'], ({ pieces }) => pieces.map((piece) => ({ piece }))), isSeveral: true },
  bumps: {
    ...moment('afterManeuver', ['other'], ({ overlapped }) => overlapped.map((other) => ({ other }))),
    isSeveral: true,
  },
  attacks: moment('afterAttacking', ['other'], ({ defender }) => [{ other: defender }]),
  'is-hit': moment('afterDefending', ['other'], ({ attacker, hit }) => (hit ? [{ other: attacker }] : [])),
  'would-be-damaged': moment('wouldSufferDamage', ['other', 'critical', 'would'], ({ by, critical }, ship) =>
    ship.fixture ? [] : [{ ...blaming(by), critical }],
  ),
  'loses-shield': moment('shieldLost', ['other'], ({ by }) => [blaming(by)]),
  'is-dealt-card': moment('damageCardDealt', ['other', 'critical'], ({ by, faceUp }) => [
    { ...blaming(by), critical: faceUp },
  ]),
  'is-damaged': moment('damageSuffered', ['other', 'critical', 'amount'], ({ by, hits, crits }) => [
    { ...blaming(by), critical: crits > 0, amount: hits + crits },
  ]),
  'would-be-destroyed': moment('wouldBeDestroyed', ['would']),
  'is-destroyed': moment('shipRemoved', ['other', 'fled'], ({ fled }, { destroyedBy }) => [
    { ...blaming(destroyedBy), fled },
  ]),
};
