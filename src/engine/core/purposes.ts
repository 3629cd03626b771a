import type { ShipId } from './ship.js';
import type { DieResult } from './die.js';
import type { CardType } from './state.js';

/** The card, condition or mission that an option, a question or an event comes from. */
export interface CardSource {
  type: CardType;
  /**
   * The XWS id of a pilot, upgrade or condition, the id of a damage card, or the mission's id.
   * @example "pushthelimit"
   */
  card: string;
  /** The ship that has the card. */
  ship?: ShipId;
  /** For a mission: the id of its rule. */
  rule?: string;
}

/**
 * What taking an option does. More purposes may be added, so treat one that you do not know as absent.
 *
 * - An action's name, from `focus` to `recover`: it does what that action does.
 * - `boost`, `barrel-roll`, `boost-or-barrel-roll` without a `pose`: the ship commits to one, and is asked where next.
 * - `free-action`: the next decision is a free action.
 * - `decloak`: the ship decloaks to `pose`.
 * - `maneuver`: the ship executes `maneuver`, besides the one on its dial.
 * - `change-maneuver`: the ship flies something else in place of the maneuver on its dial.
 * - `attack`: the ship attacks. Without `odds`, the next decision is the weapon and target.
 * - `extra-dice`: more dice are rolled.
 * - `reroll`: the dice of the `input` are rerolled.
 * - `change-results`: results are changed, added or cancelled, as `results` says.
 * - `replace-results`: the whole roll is cancelled, and `results.added` takes its place.
 * - `improve-attack`, `protect`: the ship attacks better, or it or its friends are harder to hurt, for the round.
 * - `damage`: the `target`, the ships in `affects` or the defender suffer damage outside an attack.
 * - `take-damage`: the ship suffers damage in a friend's place.
 * - `recover-shield`, `repair`: it regains a shield, or may turn down or discard a damage card.
 * - `ignore-stress`: it flies and acts as if it were not stressed.
 * - `help`, `hinder`: it does the `target` good or harm, whichever side that is on.
 * - `drop-bomb`, `place-bomb`: a bomb or other token is dropped, or put at `pose`.
 * - `allocate-energy`: energy moves to the `source` card.
 * - `trade-off`: it gives up one advantage for another, so its worth depends on the player's plan.
 * - `mute`: the `source` card stops asking for a while.
 */
export type Purpose =
  | 'focus'
  | 'evade'
  | 'target-lock'
  | 'barrel-roll'
  | 'boost'
  | 'cloak'
  | 'slam'
  | 'reinforce'
  | 'reload'
  | 'coordinate'
  | 'rotate-arc'
  | 'jam'
  | 'recover'
  | 'boost-or-barrel-roll'
  | 'free-action'
  | 'decloak'
  | 'maneuver'
  | 'change-maneuver'
  | 'attack'
  | 'extra-dice'
  | 'reroll'
  | 'change-results'
  | 'replace-results'
  | 'improve-attack'
  | 'protect'
  | 'damage'
  | 'take-damage'
  | 'recover-shield'
  | 'repair'
  | 'ignore-stress'
  | 'help'
  | 'hinder'
  | 'drop-bomb'
  | 'place-bomb'
  | 'allocate-energy'
  | 'trade-off'
  | 'mute';

/**
 * Something that an option costs its ship. It spends a `focus`, `evade` or `target-lock` token, `energy` or a `shield`;
 * receives a `stress`, `ion` or `weapons-disabled` token; suffers `damage`; or must `discard` a card. More may be added.
 */
export type Price =
  | 'focus'
  | 'evade'
  | 'target-lock'
  | 'energy'
  | 'shield'
  | 'stress'
  | 'ion'
  | 'weapons-disabled'
  | 'damage'
  | 'discard';

/** What an option does to a roll, with its default input. */
export interface ResultsChange {
  /** Empty when it acts on dice that are yet to be rolled. */
  removed: DieResult[];
  added: DieResult[];
}
