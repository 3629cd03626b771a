import type { PatchOperation, ProblemDocument } from '../../platform/index.js';
import type { FeedPage } from '../feed/feed.responses.js';
import type { Match, MatchEvent, SeatedPlayer } from '../view/matches.responses.js';
import type { RequestId } from './client-frames.js';
import { fieldsOf } from './json-text.js';

/** The `data` of each frame that the server sends. */
export interface ServerFrames {
  authenticated: { player: SeatedPlayer };
  snapshot: { match: Match };
  update: { matchId: string; version: number; events: MatchEvent[]; match?: Match; patch?: PatchOperation[] };
  ack: { requestId?: RequestId | undefined; matchId: string; version: number };
  'your-turn': { matchId: string };
  feed: { items: FeedPage['items']; nextCursor: string };
  pong: {
    requestId?: RequestId | undefined;
    /**
     * The server's time, which a match's `deadlines` go by.
     * @format date-time
     */
    time: string;
  };
  error: { requestId?: RequestId; matchId?: string } & Omit<ProblemDocument, 'type' | 'title'>;
}

/** The text of a frame. `written` adds fields to `data` whose JSON the caller has already. */
export function frame<E extends keyof ServerFrames, Written extends keyof ServerFrames[E] = never>(
  event: E,
  data: NoInfer<Omit<ServerFrames[E], Written>>,
  written?: Record<Written, string>,
): string {
  return `{"event":"${event}","data":{${fieldsOf(data, written)}}}`;
}
