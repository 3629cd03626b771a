import type { DamageDeckId, Faction, Slot } from '../catalog/index.js';

/** One pilot card and its upgrades, in canonical XWS. */
export interface XwsPilot {
  name: string;
  ship: string;
  /** The true cost with upgrades and discounts. */
  points?: number;
  upgrades?: Partial<Record<Slot, string[]>>;
  /** Shared by the two sections of one ship. */
  multisection_id?: number;
}

/**
 * A first-edition squad in canonical XWS 1.0.0.
 * @example { "name": "Red Two", "faction": "rebel", "pilots": [{ "name": "wedgeantilles", "ship": "xwing", "upgrades": { "amd": ["r2d2"] } }] }
 */
export interface XwsSquad {
  version?: string;
  name?: string;
  description?: string;
  faction: Faction;
  points?: number;
  pilots: XwsPilot[];
  obstacles?: string[];
  damagedeck?: DamageDeckId;
}

/** Several squads in one file. */
export interface XwsContainer {
  container: XwsSquad[];
}

export const XWS_VERSION = '1.0.0';
