import { once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { connect } from '../support/table.js';

export interface Reply {
  status: number;
  text: string;
}

let addresses = 0;

/** A player at an address of their own, so that no trial meets a rate limit that another has used up. */
export class Caller {
  token = '';
  id = '';
  private readonly address = `10.0.${++addresses >> 8}.${addresses & 255}`;

  private constructor(readonly url: string) {}

  static async signUp(url: string): Promise<Caller> {
    const caller = new Caller(url);
    return Object.assign(caller, await caller.need<object>('POST', '/v1/players', { name: randomUUID() }));
  }

  /** A `body` that is text is sent as it is. Status 0 stands for a connection that the server broke off. */
  async send(method: string, path: string, body?: unknown): Promise<Reply> {
    const headers = { 'x-forwarded-for': this.address, ...(this.token && { authorization: `Bearer ${this.token}` }) };
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    try {
      const reply = await fetch(this.url + path, { method, headers, body: text });
      return { status: reply.status, text: await reply.text() };
    } catch {
      return { status: 0, text: '' };
    }
  }

  /** For what a trial needs before it begins. */
  async need<T>(method: string, path: string, body?: unknown): Promise<T> {
    const { status, text } = await this.send(method, path, body);
    if (status < 200 || status > 299)
      throw new Error(`${method} ${path.slice(0, 80)} answered ${status}: ${text.slice(0, 400)}`);
    return JSON.parse(text) as T;
  }

  /** Sends frames and then a ping on a new socket. The status is that of the first error, or else 200. */
  async frames(event: string, data: object[]): Promise<Reply> {
    const socket = await connect(this.url, this.token);
    let status = 200;
    socket.on('message', (bytes: Buffer) => {
      if (bytes.length > 2_000) return;
      const frame = JSON.parse(bytes.toString()) as { event: string; data: { status?: number; requestId?: string } };
      if (frame.event === 'error' && status === 200) status = frame.data.status ?? 0;
      if (frame.data.requestId === 'last') socket.close(1000);
    });
    for (const one of data) socket.send(JSON.stringify({ event, data: one }));
    socket.send(JSON.stringify({ event: 'ping', data: { requestId: 'last' } }));
    const [code] = (await once(socket, 'close')) as [number];
    return { status: code === 1000 ? status : code, text: '' };
  }
}
