// The package's own type names (Ship, Dice, Range) would be ambiguous in a document that is mostly about X-Wing.
import type { COLORS, FACE_NAMES, HULL_ZONES, POOL_STEPS, Ship } from '../../armada/index.js';

export type { ArmamentCard } from '../../armada/index.js';

/**
 * Dice by color. In an armament, all zeros is a printed dash.
 * @example { "red": 3, "blue": 0, "black": 3 }
 */
export interface ArmadaDice {
  red: number;
  blue: number;
  black: number;
}

interface UnitCard extends Pick<Ship, 'id' | 'name' | 'faction' | 'unique' | 'points' | 'hull'> {
  antiSquadron: ArmadaDice;
}

export interface ArmadaShip extends UnitCard {
  kind: 'ship';
  size: 'small' | 'medium' | 'large' | 'huge';
  /** The upgrade bar, one entry for each icon. A title needs none. */
  slots: string[];
  /** By hull zone. Only huge ships have auxiliary zones. */
  battery: Partial<Record<(typeof HULL_ZONES)[number], ArmadaDice>>;
  /** For ignition attacks, which are not calculated. */
  specialBattery?: ArmadaDice;
}

export interface ArmadaSquadron extends UnitCard {
  kind: 'squadron';
  /** The craft that it flies. */
  type: string;
  battery: ArmadaDice;
  /** True for a plain keyword; a number for one with a value. */
  keywords: Record<string, boolean | number | undefined>;
  /** Its crits are damage against any target. */
  critsAlwaysCount?: boolean;
  ignoresObstruction?: boolean;
}

export type ArmadaUnit = ArmadaShip | ArmadaSquadron;

export interface ArmadaStep {
  step: (typeof POOL_STEPS)[number];
  /** The id of the card that did it, if one did. */
  card?: string;
  /** @example "3 black cannot reach medium range." */
  text: string;
  /** The dice once the step is done. */
  pool: ArmadaDice;
}

export interface ArmadaAttack {
  /** The dice that are rolled, after range and obstruction. */
  pool: ArmadaDice;
  /** Whether a crit icon is a point of damage in this attack. */
  critsCount: boolean;
  /** @format double */
  meanDamage: number;
  /**
   * The chance of exactly 0, 1, 2... damage, up to the most that the pool can deal.
   * @format double
   */
  distribution: number[];
  /**
   * The chance that the roll allows a critical effect.
   * @format double
   */
  criticalEffectChance: number;
  /** How the pool came about, in order. */
  steps: ArmadaStep[];
}

export interface ArmadaDie {
  color: (typeof COLORS)[number];
  face: (typeof FACE_NAMES)[number];
}

export interface ArmadaRoll extends ArmadaAttack {
  /** Send it again to repeat the roll. */
  seed: string;
  dice: ArmadaDie[];
  damage: number;
  accuracies: number;
  /** Whether a critical effect may be resolved. */
  criticalEffect: boolean;
}
