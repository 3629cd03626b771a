import { randomUUID } from 'node:crypto';
import supertest from 'supertest';
import { assertFitsContract } from './contract.js';

type Headers = Record<string, string>;
type Method = 'GET' | 'HEAD' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'OPTIONS';

export interface Reply {
  status: number;
  headers: Headers;
  /** The media type, without its parameters. */
  type: string;
  /** Parsed when it is JSON, bytes when it is not, and undefined when it is empty. */
  body: any;
  text: string;
}

/** Await it for the whole reply, or `.expect(status, code?)` for the body of a reply that must be so. */
export type Call = Promise<Reply> & { expect(status: number, code?: string): Promise<any> };

export type Player = Client & { id: string; name: string; token: string };

/** Calls a server, and fails on any reply that openapi.yaml does not describe. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  get = (path: string, headers?: Headers) => this.send('GET', path, undefined, headers);
  post = (path: string, body?: unknown, headers?: Headers) => this.send('POST', path, body, headers);
  put = (path: string, body?: unknown, headers?: Headers) => this.send('PUT', path, body, headers);
  delete = (path: string, headers?: Headers) => this.send('DELETE', path, undefined, headers);

  /** A string or a Buffer is sent as it is, and anything else as JSON. An empty content-type sends none. */
  send(method: Method, path: string, body?: unknown, headers: Headers = {}): Call {
    const reply = this.exchange(method, path, body, headers);
    return Object.assign(reply, {
      async expect(status: number, code?: string) {
        const got = await reply;
        if (got.status === status && (code === undefined || got.body?.code === code)) return got.body;
        throw new Error(
          `${method} ${path}: expected ${status} ${code ?? ''}, got ${got.status} ${got.text.slice(0, 500)}`,
        );
      },
    });
  }

  /** Every item of a list, page after page. */
  async all(path: string): Promise<any[]> {
    const items = [];
    for (let next = path; ;) {
      const page = await this.get(next).expect(200);
      items.push(...page.items);
      if (page.nextCursor === null) return items;
      next = `${path}${path.includes('?') ? '&' : '?'}cursor=${page.nextCursor}`;
    }
  }

  async newPlayer(fields: { name?: string; password?: string } = {}): Promise<Player> {
    const body = { name: `Pilot ${randomUUID().slice(0, 13)}`, ...fields };
    const { id, name, token } = await this.post('/v1/players', body).expect(201);
    return Object.assign(new Client(this.url, token), { id, name, token });
  }

  /** The same caller at another instance, or at this one after a restart. */
  at({ url }: { url: string }): this {
    const { id, name } = this as Partial<Player>;
    return Object.assign(new Client(url, this.token), { id, name }) as unknown as this;
  }

  private async exchange(method: Method, path: string, body: unknown, headers: Headers): Promise<Reply> {
    const request = supertest(this.url)[method.toLowerCase() as 'get'](path).responseType('blob');
    if (this.token) request.set('authorization', `Bearer ${this.token}`);
    if (body !== undefined) {
      const bytes = Buffer.isBuffer(body) ? body : Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
      request
        .set('content-type', 'application/json')
        .serialize((same) => same)
        .send(bytes);
    }
    for (const [name, value] of Object.entries(headers)) {
      if (value === '' && name === 'content-type') request.unset(name);
      else request.set(name, value);
    }

    const response = await request;
    const bytes = Buffer.isBuffer(response.body) && response.body.length > 0 ? response.body : undefined;
    const text = bytes?.toString() ?? '';
    const { status, type } = response;
    const reply = {
      status,
      type,
      headers: response.headers,
      text,
      body: bytes && /[/+]json$/.test(type) ? JSON.parse(text) : bytes,
    };
    assertFitsContract(method, path, reply);
    return reply;
  }
}
