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

/** It is made before the commit, so it builds no view: one that waits for a commit outlives the quick collections of garbage. */
export function standingOf({ game, record, referee, lobby, waitingFor }: MatchVersion): StoredStanding {
  const { round = 0, phase = 'setup', initiativeOrder = [], result = null } = game?.state ?? {};
  return {
    round,
    phase,
    initiative: initiativeOrder[0] ?? null,
    initiativeOrder,
    area: game?.state.area ?? referee.mission(lobby.mission).area,
    objectives: game?.objectives() ?? [],
    waitingFor: [...waitingFor],
    deadlines: record.clocks.map(({ seat, at }) => ({ seat, at })),
    result,
  };
}
