import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import { afterEachFile } from './clean-up.js';
import { assertFitsFrame } from './contract.js';
import { eventually } from './eventually.js';

const open = new Set<WebSocket>();
afterEachFile(() => open.forEach((socket) => socket.terminate()));

/** A WebSocket client that keeps every frame, and checks those that a test looks at against asyncapi.yaml. */
export class TestSocket {
  readonly frames: { event: string; data: any }[] = [];
  /** The close code. */
  readonly closed: Promise<number>;
  private checked = 0;

  private constructor(readonly raw: WebSocket) {
    open.add(raw);
    raw.on('message', (bytes) => this.frames.push(JSON.parse(String(bytes))));
    this.closed = new Promise((resolve) => raw.on('close', resolve));
  }

  /** A client's token goes in the Authorization header. */
  static async connect({ url, token }: { url: string; token?: string }, options: ClientOptions = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const socket = new TestSocket(new WebSocket(`${url.replace('http', 'ws')}/v1/ws`, { headers, ...options }));
    await once(socket.raw, 'open');
    return socket;
  }

  /** Connects, subscribes and waits for the snapshot. */
  static async watch(client: { url: string; token?: string }, match: string, wishes = {}) {
    const socket = await TestSocket.connect(client);
    socket.send('subscribe', { match, ...wishes });
    await socket.until('snapshot');
    return socket;
  }

  send(event: string, data?: unknown) {
    this.raw.send(JSON.stringify({ event, data }));
  }

  /** The data of every frame of one kind so far. */
  all(event: string): any[] {
    for (const frame of this.frames.slice(this.checked)) assertFitsFrame(frame);
    this.checked = this.frames.length;
    return this.frames.filter((frame) => frame.event === event).map(({ data }) => data);
  }

  /** The data of the first frame of a kind that has these fields. */
  until(event: string, fields: Record<string, unknown> = {}): Promise<any> {
    return eventually(() => {
      const found = this.all(event).find((data) => Object.entries(fields).every(([key, value]) => data[key] === value));
      if (found) return found;
      throw new Error(
        `No ${event} ${JSON.stringify(fields)}; last: ${JSON.stringify(this.frames.at(-1))?.slice(0, 300)}`,
      );
    });
  }

  /** Resolves once the server has handled every subscription sent so far, and all that it sent before has arrived. */
  async flush() {
    const requestId = `flush-${this.frames.length}`;
    this.send('ping', { requestId });
    await this.until('pong', { requestId });
  }

  versions(): number[] {
    return this.all('update').map(({ version }) => version);
  }
}
