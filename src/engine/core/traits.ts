import type { ManeuverId } from '../geometry/index.js';

export interface WeaponTraits {
  /** It can attack outside the firing arc. */
  turret?: boolean;
  /** The token that its header calls for. */
  header?: string;
  twice?: boolean;
  /** For a weapon that cancels its dice: the damage that a hit does. */
  damageOnHit?: number;
}

/** What a bot needs to know of a card to plan ahead, since it has a view and cannot run hooks. No rule reads these. */
export interface Traits {
  weapon?: WeaponTraits;
  /** It can give an enemy ion tokens. */
  dealsIon?: boolean;
  /** The ship's cannon fires outside its arc, in place of its primary weapon. */
  cannonAsTurret?: boolean;
  /** Unless it is stressed, the ship must execute one of these before it reveals its dial. */
  movesBeforeDial?: readonly ManeuverId[];
  /** The ship can barrel roll between revealing its dial and flying it. */
  rollsAfterReveal?: boolean;
  fliesThroughObstacles?: boolean;
  /** It changes where its side's ships may be placed. */
  changesSetUpZone?: boolean;
}
