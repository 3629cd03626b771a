import type { INestApplication } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { MessageMappingProperties } from '@nestjs/websockets';
import type { IncomingMessage } from 'node:http';
import type { WebSocket, WebSocketServer } from 'ws';
import { type Clock, type Log, nextTurn, parseJson, Problem } from '../../platform/index.js';
import { CLIENT_EVENTS } from './client-frames.js';
import { Session } from './session.js';

/** The event under which the gateway is handed a frame that is none of its own, with the problem as its data. */
export const UNREADABLE = 'unreadable';

const MAX_FRAME_BYTES = 64 * 1024;
/** Past this many unanswered frames, a socket is not read from until some are done. */
const MAX_PENDING_FRAMES = 256;
/** A burst of frames, or a frame larger than any command, waits in line with other costly work. */
const FRAMES_IN_ONE_TURN = 16;
const COSTLY_FRAME_BYTES = 1024;
const SHUTDOWN_GRACE_MS = 3_000;

/**
 * Nest's adapter, with a `Session` as each client, and made to answer every frame. At shutdown it finishes the frames
 * that it has read, then closes with 1001.
 */
export class SocketAdapter extends WsAdapter {
  private readonly pending = new Set<Promise<void>>();
  private stopping = false;

  constructor(
    app: INestApplication,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    super(app, { maxPayload: MAX_FRAME_BYTES, gracefulShutdown: true, gracePeriod: SHUTDOWN_GRACE_MS });
  }

  override bindClientConnect(
    server: WebSocketServer,
    connected: (session: Session, handshake: IncomingMessage) => void,
  ): void {
    server.on('connection', (socket, handshake) =>
      connected(new Session(socket, handshake.socket, this.log), handshake),
    );
  }

  override bindClientDisconnect({ socket }: Session, disconnected: () => void): void {
    socket.once('close', disconnected);
  }

  override closeClient({ socket }: Session): void {
    socket.terminate();
  }

  /** The gateway sends its own replies, so this spares each socket Nest's stream for them, which is half of its memory. */
  override bindMessageHandlers(session: Session, handlers: MessageMappingProperties[]): void {
    const { socket } = session;
    let count = 0;
    socket.on('message', (bytes: Buffer) => {
      if (this.stopping || !session.open) return;
      if (++count === MAX_PENDING_FRAMES) socket.pause();
      const done = (): void => {
        this.pending.delete(handled);
        if (count-- === MAX_PENDING_FRAMES) socket.resume();
      };
      const isCostly = count % FRAMES_IN_ONE_TURN === 0 || bytes.length > COSTLY_FRAME_BYTES;
      const handle = async (): Promise<unknown> => {
        if (isCostly) await nextTurn();
        const { event, data } = readFrame(bytes.toString());
        return handlers.find(({ message }) => message === event)?.callback(data);
      };
      const handled = session.inTurn(handle).then(done, done);
      this.pending.add(handled);
    });
  }

  override async close(server: WebSocketServer): Promise<void> {
    this.stopping = true;
    await Promise.race([Promise.all(this.pending), this.clock.sleep(SHUTDOWN_GRACE_MS)]);
    await super.close(server);
  }

  /** A client that breaks the protocol is told so by the close code; that is no error of the server's. */
  override bindErrorHandler(server: WebSocketServer): WebSocketServer {
    server.on('connection', (socket: WebSocket) => socket.on('error', () => undefined));
    return server.on('error', (error) => this.logger.error(error));
  }
}

function readFrame(text: string): { event: string; data: unknown } {
  try {
    const { event, data } = (parseJson(text) ?? {}) as { event?: unknown; data?: unknown };
    const known = CLIENT_EVENTS.find((candidate) => candidate === event);
    if (!known) {
      throw new Problem(
        400,
        'unknown-event',
        `A frame is {event, data}, with an event of ${CLIENT_EVENTS.join(', ')}.`,
      );
    }
    const fields = data ?? {};
    if (typeof fields === 'object' && !Array.isArray(fields)) return { event: known, data: fields };
    throw new Problem(400, 'invalid-request', "The frame's data must be a JSON object.");
  } catch (problem) {
    return { event: UNREADABLE, data: problem };
  }
}
