import { Connection, socketUrl } from './connection.js';
import { RefereeError } from './referee-error.js';
import type { Schemas } from './types.js';

export interface FeedOptions {
  /** Where the server is, without `/v1`. */
  baseUrl: string;
  token: string;
  /** Left out, the feed starts with its oldest item. */
  cursor?: string;
  /** Each page, which may be empty. Store its `nextCursor` to go on from there later. */
  onPage: (page: Schemas['FeedFrame']) => void;
  /** The feed cannot be followed any longer: the token is bad, say, or the cursor has expired. */
  onError?: (error: Error) => void;
}

/** Follows a player's feed over a socket of its own, and resumes after every drop. No item is missed or repeated. */
export function followFeed({ baseUrl, token, cursor, onPage, onError }: FeedOptions): { close(): void } {
  const fail = (error: unknown): void => {
    connection.close();
    onError?.(error as Error);
  };
  const connection: Connection = new Connection(socketUrl(baseUrl), {
    opened() {
      connection.send({ event: 'authenticate', data: { token } });
      connection.send({ event: 'subscribe-feed', data: { cursor } });
    },
    received({ event, data }) {
      if (event === 'feed') {
        connection.succeeded();
        cursor = data.nextCursor;
        onPage(data);
      } else if (event === 'error') {
        if (data.status >= 500 || data.status === 429) connection.reconnect(1000 * (data.retryAfter ?? 0));
        else fail(new RefereeError(data));
      }
    },
    dropped: () => undefined,
    refused: fail,
  });
  return { close: () => connection.close() };
}
