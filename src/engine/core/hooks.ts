import type { ShipId } from './ship.js';
import type { Source } from './state.js';

// Each chapter of the rules adds its own entries to the three interfaces below.

/** Moments that abilities answer, each with the event that it carries. */
export interface Timings {
  /** Nothing more happens in this round; a mission decides whether there is another. */
  roundOver: Nothing;
}

/** Values that cards can modify, as `Query<value, details>`. */
export interface Queries {
  /** Keys of other pilots whose abilities the ship has as well. */
  borrowedPilots: Query<string[]>;
}

/** Yes-or-no matters that any one card settles with a yes, each with its details. So "cannot" beats everything. */
export interface Checks {
  /** The ship's card is to be treated as blank. */
  ignoresCard: { source: Source };
}

export interface Query<V, D = Nothing> {
  value: V;
  details: D;
}

export type Nothing = object;

export interface ShipEvent {
  /** The ship that it happens to: the one whose own hooks answer. */
  ship: ShipId;
}

/** An event that has not happened yet. Once an ability has prevented it, no other answers it. */
export interface Preventable {
  prevented?: boolean;
}

export const SCOPES = ['friendly', 'otherFriendly', 'enemy', 'anyShip'] as const;
export type Scope = (typeof SCOPES)[number];
