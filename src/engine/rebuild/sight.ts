import type { Faction } from '../catalog/index.js';
import type { Json, Rulebook } from '../core/index.js';
import type { GameView } from '../view/index.js';

export interface SeatSeen {
  side: string;
  conceded: boolean;
  faction: Faction | null;
}

/** All that a seat knows of a match: the rules, and what it is shown. */
export interface Sight {
  rulebook: Rulebook;
  mission: string;
  options: Record<string, Json>;
  seats: readonly SeatSeen[];
  view: GameView;
}
