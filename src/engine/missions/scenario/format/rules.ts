import type { BarAction } from '../../../catalog/index.js';
import type { Edge } from '../../../geometry/index.js';
import type { Effects, Worth } from './effects.js';
import type { Few } from './forces.js';
import type { Amount, Condition, Label, MarkName, PieceName, Places, SideName, Text, Things } from './words.js';

/** A rule that is only words. */
export interface Note {
  /** The rule as players read it. */
  text: Text;
}

/** What most rules may have. */
export interface ShipRule extends Note {
  /** The ships that it is about, each as `this-ship`. Unless stated, all ships and no pieces. */
  who?: Things;
  /** It applies only if this holds. */
  if?: Condition;
}

/** A moment of the round, in order. `game-ends` comes before the final scores are compared, and not when an objective ends the match. */
export type RoundMoment =
  | 'round-starts'
  | 'planning-ends'
  | 'activation-starts'
  | 'activation-ends'
  | 'combat-starts'
  | 'combat-ends'
  | 'end-phase-starts'
  | 'round-ends'
  | 'game-ends';

/**
 * Something that happens to `this-ship`.
 *
 * - `is-placed`. `moves`: in any way, and stays on the table.
 * - `flies-over`: its base or template meets `this-piece`. `bumps`: its maneuver runs into `other-ship`.
 * - `attacks`: it has attacked `other-ship`. `is-hit`: the attack of `other-ship` has hit it, and is over.
 * - `would-be-damaged` and `loses-shield` come for each point, `is-dealt-card` for each damage card, and `is-damaged`
 *   once after a whole blow of `amount`. `other-ship` is the one whose attack, bomb or card it was, if any.
 * - `would-be-destroyed`: it has no hull left. `is-destroyed`: it has been removed, and `other-ship` dealt the last card.
 *
 * A piece with a hull has only `is-hit`, `would-be-destroyed` and `is-destroyed`.
 */
export type ShipMoment =
  | 'is-placed'
  | 'moves'
  | 'flies-over'
  | 'bumps'
  | 'attacks'
  | 'is-hit'
  | 'would-be-damaged'
  | 'loses-shield'
  | 'is-dealt-card'
  | 'is-damaged'
  | 'would-be-destroyed'
  | 'is-destroyed';

/** When this happens, if that holds, do these. At a moment of the round it happens once, or with `who`, once for each ship: each that is in play, unless `who` has a `status`. */
export interface Trigger extends ShipRule {
  when: RoundMoment | ShipMoment;
  /** What the ship flew over, bumped or attacked. */
  what?: Things;
  /** The ship that hit, damaged or destroyed it. */
  by?: Things;
  /** Makes gates of the pieces in `what`: only a ship's next one counts, by `number` and then round again. This mark counts those that it has passed. */
  inOrder?: MarkName;
  /** It happens once in each round, or in the game, whichever ship it is for. */
  once?: 'round' | 'game';
  do: Effects;
}

/** An action that ships may perform. Its option has the rule's name. */
export interface Action extends ShipRule {
  /** Its label. */
  action: Label;
  /** The ship must pick one of these, which is `chosen`. */
  target?: Things;
  /** It takes the place of the ship's attack, and not of its action. */
  insteadOfAttack?: boolean;
  whileStressed?: boolean;
  /** It can be used once in each round, or in the game, whichever ship uses it. */
  once?: 'round' | 'game';
  /** Unless stated it is 10 if it serves an objective, and otherwise 0.5. */
  worth?: Worth;
  do: Effects;
}

/** What is different about a ship. Numbers are added to its own, and each is from -12 to 12. */
export interface Changes {
  skill?: Amount;
  attack?: Amount;
  agility?: Amount;
  /** Its hull value, which stays 1 or more. If that falls to its damage, the ship is destroyed. */
  hull?: Amount;
  /** Its shield value. It starts with the shields if the change holds as it is first placed, and loses any above the value. */
  shields?: Amount;
  /** While it attacks `other-ship`. */
  attackDice?: Amount;
  /** While it defends against `other-ship`. */
  defenseDice?: Amount;
  /** Further free actions in its action step. */
  freeActions?: Amount;
  /** Icons that its action bar gains. */
  actions?: BarAction[];
  /**
   * The only speeds that its dial can show.
   * @minItems 1
   */
  speeds?: Few[];
  /** For `be-attacked` and `be-locked`, `other-ship` is the ship that would do it. */
  cannot?: ('act' | 'attack' | 'be-attacked' | 'be-locked' | 'be-damaged')[];
  ignoresObstacles?: boolean;
  /** Critical results against it count as hits, and its damage cards lie face down. */
  criticalsAsHits?: boolean;
  /** Once one attack has dealt it so many damage cards, the rest of that attack's damage is lost. */
  mostHullPerAttack?: Few;
}

/** Changes ships for as long as `who` and `if` fit them. Those read a ship's numbers without any rule's changes. */
export interface Change extends ShipRule {
  change: Changes;
}

/** Lets ships leave the table without being destroyed. For part of an edge, give `who` an `in` or a `near`. */
export interface Exit extends ShipRule {
  exit: Edge | Edge[];
  /** A ship that is `away` can be deployed again. `escaped` unless stated. */
  as?: 'away' | 'escaped';
  /** Just before it leaves. */
  do?: Effects;
}

/** Lets the enemies of a piece's side lock and attack it. If it has no side, anyone can. */
export interface Attackable extends Note {
  attackable: PieceName;
  /** From 1 to 100. */
  hull: Amount;
  /** 0 unless stated. */
  agility?: Amount;
  /** `attacks` unless stated. With `criticals`, it is only their critical damage. The `damage` effect always counts. */
  damagedBy?: ('attacks' | 'criticals' | 'bombs')[];
}

/** At the end of a round, a side may call for a new ship for each that it lost in that round. */
export interface Reinforcements extends ShipRule {
  reinforce: SideName;
  /**
   * The new ship's pilot, or `same-type` for the cheapest pilot of the ship that was lost.
   * @comment names: pilot
   * @examples ["same-type"]
   */
  pilot: string;
  in: Places;
  /** This side picks a part of the region, for all of a round's ships. */
  partChosenBy?: SideName;
  /** The call cannot be declined. */
  required?: boolean;
  /** Each arrives with so many face-down damage cards. */
  damageCards?: Few;
  /**
   * One of your `counters`, which counts those that have come due.
   * @comment names: counter
   */
  counter?: string;
  /** No more come once `counter` has reached this. */
  atMost?: Few;
}

/** A special rule. Rules that answer the same moment do so in the order written, before any card. */
export type Rule = Trigger | Action | Change | Exit | Attackable | Reinforcements | Note;
