import { RefereeError } from './referee-error.js';
import type { ClientFrame, ServerFrame } from './types.js';

/** What browsers, newer versions of Node and the `ws` package have in common. */
interface Socket {
  onopen: (() => void) | null;
  onmessage: ((message: { data: string }) => void) | null;
  onclose: ((closing: { code: number; reason: string }) => void) | null;
  onerror: (() => void) | null;
  send(text: string): void;
  close(): void;
}
type SocketClass = new (url: string) => Socket;

interface Listener {
  opened(): void;
  received(frame: ServerFrame): void;
  dropped(): void;
  /** A ping is overdue, or the server has been heard from again. */
  doubted?(isInDoubt: boolean): void;
  /** Connecting again would not help. */
  refused(error: unknown): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;
/** A browser cannot see the server's pings, so by default we send our own after this much silence. */
const SILENCE_MS = 15_000;
/** Close codes that no retry mends, and the HTTP status that each stands for. */
const FINAL_CODES: Partial<Record<number, number>> = { 1008: 401, 4401: 401, 4403: 403 };

async function socketClass(): Promise<SocketClass> {
  const { WebSocket } = globalThis as { WebSocket?: unknown };
  return (WebSocket ?? (await import('ws')).default) as SocketClass;
}

export const socketUrl = (baseUrl: string): string => `${baseUrl.replace(/^http/, 'ws').replace(/\/$/, '')}/v1/ws`;

/** A socket that comes back after every drop, until it is closed. */
export class Connection {
  private socket: Socket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private closed = false;
  private isInDoubt = false;

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
    private readonly pingAfterMs = SILENCE_MS,
  ) {
    this.connect();
  }

  send(frame: ClientFrame): void {
    this.socket?.send(JSON.stringify(frame));
  }

  /** The connection has proved good, so the next retry may be quick. */
  succeeded(): void {
    this.failures = 0;
  }

  reconnect(afterMs = 0): void {
    this.abandon();
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // At random, so that a restarted server does not meet all of its clients at once.
    this.after(afterMs + backOff * (0.5 + Math.random() / 2), () => this.connect());
    this.listener.dropped();
  }

  close(): void {
    this.closed = true;
    this.abandon();
  }

  private connect(): void {
    socketClass()
      .then((WebSocket) => {
        if (!this.closed) this.adopt(new WebSocket(this.url));
      })
      .catch((error: unknown) => this.listener.refused(error));
  }

  private adopt(socket: Socket): void {
    this.socket = socket;
    this.after(SILENCE_MS, () => this.reconnect());
    socket.onopen = () => this.listener.opened();
    socket.onmessage = ({ data }) => {
      this.after(this.pingAfterMs, () => this.probe());
      this.listener.received(JSON.parse(data) as ServerFrame);
      this.doubt(false);
    };
    // A close follows each error, and `ws` throws one that nobody listens for.
    socket.onerror = () => undefined;
    socket.onclose = ({ code, reason }) => {
      const status = FINAL_CODES[code];
      const detail = `The server closed the socket: ${reason || code}.`;
      if (status === undefined) this.reconnect();
      else this.listener.refused(new RefereeError({ status, code: reason || 'socket-refused', detail }));
    };
  }

  /** A slow line is doubted early, but has as long to answer as any other. */
  private probe(): void {
    const patience = Math.min(this.pingAfterMs, SILENCE_MS);
    this.send({ event: 'ping' });
    this.after(patience, () => {
      this.after(SILENCE_MS - patience, () => this.reconnect());
      this.doubt(true);
    });
  }

  private doubt(isInDoubt: boolean): void {
    if (isInDoubt === this.isInDoubt) return;
    this.isInDoubt = isInDoubt;
    this.listener.doubted?.(isInDoubt);
  }

  private abandon(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
