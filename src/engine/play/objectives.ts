import type { Game, SideId } from '../core/index.js';

export interface Progress {
  done: number;
  needed: number;
}

export interface Objective {
  id: string;
  side: SideId;
  text: string;
  /** It is met when `done` reaches `needed`. */
  progress: (game: Game) => Progress;
  /** It does not turn on a ship's destruction, so it need not wait for simultaneous fire. */
  atOnce?: boolean;
}
