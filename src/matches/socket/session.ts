import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { asProblem, type Identity, type Log } from '../../platform/index.js';
import { withStatus } from '../../refusals.js';
import { isRequestId } from './client-frames.js';
import { frame } from './server-frames.js';

const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
/** Frames that wait for the end of the tick count as unsent, so only this much may wait. */
const MAX_HELD_BYTES = 64 * 1024;

const AS_TEXT = { binary: false };

export const CLOSE = { badToken: 4401, badOrigin: 4403, tooMany: 4429, tryLater: 1013 } as const;

/** One client's connection. */
export class Session {
  readonly id = randomUUID();
  caller: Identity | undefined;
  /** The client's, behind any trusted proxy. */
  address = '';
  /** Whether the server has closed it, after which frames that still wait are dropped. */
  private refused = false;
  private answeredPing = true;
  private lastTurn: Promise<void> = Promise.resolve();
  private endTurn: (() => void) | undefined;

  constructor(
    readonly socket: WebSocket,
    private readonly wire: Socket,
    private readonly log: Log,
  ) {
    socket.on('pong', () => (this.answeredPing = true));
  }

  get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Handles frames one at a time in the order sent, so that a client need not wait for an answer to send the next. */
  inTurn(handle: () => unknown): Promise<void> {
    const earlier = this.lastTurn;
    let end: () => void;
    this.lastTurn = new Promise((resolve) => (end = resolve));
    return earlier.then(async () => {
      this.endTurn = end;
      try {
        if (!this.refused) await handle();
      } finally {
        end();
      }
    });
  }

  /** Lets the next frame begin while the one whose turn it is goes on. */
  passTurn(): void {
    this.endTurn?.();
  }

  /** A client that does not keep up is cut off, and can resume. A close frame would only queue behind the rest. */
  send(text: string | Buffer): void {
    if (!this.open) return;
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) {
      this.socket.terminate();
      return;
    }
    // An update and the ack that follows it leave in one write.
    if (this.wire.writableCorked === 0) {
      this.wire.cork();
      process.nextTick(() => this.wire.uncork());
    }
    this.socket.send(text, AS_TEXT);
    if (this.wire.writableLength > MAX_HELD_BYTES) this.wire.uncork();
  }

  /** Resolves once the text has left, so that a long run of frames goes at the pace at which the client reads. */
  sendAndWait(text: string): Promise<void> {
    return new Promise((resolve) => this.socket.send(text, () => resolve()));
  }

  /** Tells the client of an error. `about` is the data of the frame that is refused, which may be anything. */
  refuse(error: unknown, about?: unknown): void {
    const { requestId, match } = (about ?? {}) as { requestId?: unknown; match?: unknown };
    const { type, title, ...problem } = asProblem(withStatus(error), this.log).toJSON();
    this.send(
      frame('error', {
        ...(isRequestId(requestId) && { requestId }),
        ...(typeof match === 'string' && { matchId: match.slice(0, 200) }),
        ...problem,
      }),
    );
  }

  close(code: number, reason: string): void {
    this.refused = true;
    this.socket.close(code, reason);
  }

  /** Cuts off a client that did not answer the last ping, and pings any other. */
  heartbeat(): void {
    if (this.answeredPing) this.socket.ping();
    else this.socket.terminate();
    this.answeredPing = false;
  }
}
