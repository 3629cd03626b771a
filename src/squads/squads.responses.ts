import type { FormatId, SquadWarning, Violation, XwsSquad } from '../engine/index.js';
import type { ProblemDocument } from '../platform/index.js';

export type { Collection, ParsedSquad, SquadOptions, SquadVerdict, XwsContainer, XwsSquad } from '../engine/index.js';

export interface Squad {
  /** @format uuid */
  id: string;
  /** Starts at 1 and rises with each replacement. In double quotes, it is the squad's ETag. */
  revision: number;
  format: FormatId;
  /** The limit that it was checked against. */
  pointLimit: number | null;
  /** False for a draft. */
  valid: boolean;
  points: number;
  /** Their paths point into `xws`. */
  violations: Violation[];
  xws: XwsSquad;
  /** While it is shared: anyone can read it at `/v1/shared-squads/{shareCode}`. */
  shareCode?: string;
  /** @format date-time */
  createdAt: string;
  /** @format date-time */
  updatedAt: string;
}

/** What anyone with the link sees. */
export type SharedSquad = Pick<
  Squad,
  'format' | 'pointLimit' | 'valid' | 'points' | 'violations' | 'xws' | 'updatedAt'
>;

export interface SavedSquad extends Squad {
  /** About the document that was sent. They are not stored. */
  warnings: SquadWarning[];
}

export interface IllegalSquadProblem extends ProblemDocument {
  violations: Violation[];
}

export interface UnreadableSquadProblem extends ProblemDocument {
  /** A JSON Pointer to the cause; empty for the whole document. */
  path: string;
}
