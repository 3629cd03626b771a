import type { Phase, Result } from '../../engine/index.js';
import type { MatchVersion } from '../model/match-version.js';

/** The stored summary of a game, from which a list shows a match without loading it. It holds no secret. */
export interface StoredStanding {
  round: number;
  phase: Phase;
  initiative: string | null;
  initiativeOrder: string[];
  area: { width: number; height: number };
  objectives: { id: string; side: string; text: string; done: number; needed: number }[];
  waitingFor: number[];
  deadlines: { seat: number; at: string }[];
  result: Result | null;
}

export function standingOf(match: MatchVersion): StoredStanding {
  const { round, phase, initiative, initiativeOrder, area, objectives, waitingFor, result } = match.gameFor([]);
  const deadlines = match.record.clocks.map(({ seat, at }) => ({ seat, at }));
  return { round, phase, initiative, initiativeOrder, area, objectives, waitingFor, deadlines, result };
}
