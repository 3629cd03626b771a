import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { WebSocket } from 'ws';
import { pick, randomCommand, randomFrom } from '../../src/engine/testing/random-play.js';
import type { Match } from '../../src/matches/view/matches.responses.js';
import { TOURNAMENT_SQUADS } from '../tournament-squads.js';
import { holdFire, towardsCentre } from './choices.js';
import { many, type Playable } from './measure.js';

export async function call<T>(url: string, token?: string, body?: object): Promise<T> {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const reply = await fetch(url, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return (await reply.json()) as T;
}

export async function signUp(url: string): Promise<string> {
  return (await call<{ token: string }>(`${url}/v1/players`, undefined, { name: randomUUID() })).token;
}

export async function metric(url: string, name: string): Promise<number> {
  return Number((await (await fetch(`${url}/metrics`)).text()).split(`\n${name} `)[1]?.split('\n')[0]);
}

export async function connect(url: string, token: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/v1/ws`, { headers: { authorization: `Bearer ${token}` } });
  await once(socket, 'message');
  return socket;
}

export interface Style {
  /** There are no obstacles and nobody shoots, so that a late round has as many ships as an early one. */
  peaceful?: boolean;
  /** How the players' sockets are sent the state. */
  state?: 'full' | 'patch';
  /** So many more sockets are sent the full state, and drop it unread. */
  spectators?: number;
}

interface Frame {
  event: string;
  data: { match?: Match; patch?: Operation[] };
}

/** One player and their socket. */
class Client {
  view: Match | undefined;
  /** The size of the last update. */
  bytes = 0;
  private onView: ((at: number) => void) | undefined;

  private constructor(
    readonly token: string,
    private readonly socket: WebSocket,
  ) {
    socket.on('message', (bytes: Buffer) => {
      const { event, data } = JSON.parse(bytes.toString()) as Frame;
      if (event === 'error') throw new Error(`The service refused: ${JSON.stringify(data)}`);
      if (data.patch) jsonPatch.applyPatch(this.view, data.patch);
      else if (data.match) this.view = data.match;
      else return;
      this.bytes = bytes.length;
      this.onView?.(performance.now());
    });
  }

  static async signUp(url: string): Promise<Client> {
    const token = await signUp(url);
    return new Client(token, await connect(url, token));
  }

  /** Resolves to the time at which the next view has been read. */
  nextView(): Promise<number> {
    return new Promise((resolve) => (this.onView = resolve));
  }

  send(event: string, data: object): void {
    this.socket.send(JSON.stringify({ event, data }));
  }

  follow(match: string, state: Style['state']): Promise<number> {
    if (this.view) this.send('unsubscribe', { match: this.view.id });
    this.send('subscribe', { match, state });
    return this.nextView();
  }
}

/** Two players who play one dogfight after another at random, with tournament squads, from set-up to the end. */
export class Table implements Playable {
  private constructor(
    private readonly url: string,
    private readonly clients: readonly [Client, Client],
    private readonly random: () => number,
    private readonly style: Style,
    private readonly spectators: readonly WebSocket[],
  ) {}

  static async open(url: string, seed: number, style: Style = {}): Promise<Table> {
    const clients = [await Client.signUp(url), await Client.signUp(url)] as const;
    const spectators = await many(style.spectators ?? 0, async () => connect(url, await signUp(url)));
    const table = new Table(url, clients, randomFrom(seed), style, spectators);
    await table.deal();
    return table;
  }

  get match(): Match {
    const { view } = this.clients[0];
    if (!view) throw new Error('The table has no match.');
    return view;
  }

  get updateBytes(): number {
    return this.clients[0].bytes;
  }

  async move(): Promise<number> {
    while (this.match.status !== 'active') await this.deal();
    const [mover, opponent] =
      pick(this.random, this.match.waitingFor) === 0 ? this.clients : [this.clients[1], this.clients[0]];
    const offered = towardsCentre(pick(this.random, mover.view?.pending ?? []));
    const decision = this.style.peaceful ? holdFire(offered) : offered;
    const command = { match: this.match.id, ...randomCommand(this.random, decision), idempotencyKey: randomUUID() };
    const sent = performance.now();
    mover.send('command', command);
    const [told] = await Promise.all([opponent.nextView(), mover.nextView()]);
    return told - sent;
  }

  private async deal(): Promise<void> {
    const [red, blue] = this.clients;
    const { id } = await call<Match>(`${this.url}/v1/matches`, red.token, {
      mission: 'dogfight',
      ...(this.style.peaceful ? { sandbox: { pieces: [] } } : { options: { maxRounds: 12 } }),
      seats: [
        { side: 'red', controller: 'me', squad: pick(this.random, TOURNAMENT_SQUADS) },
        { side: 'blue', controller: 'open' },
      ],
    });
    await call(`${this.url}/v1/matches/${id}/join`, blue.token, { squad: pick(this.random, TOURNAMENT_SQUADS) });
    for (const socket of this.spectators) {
      if (red.view) socket.send(JSON.stringify({ event: 'unsubscribe', data: { match: red.view.id } }));
      socket.send(JSON.stringify({ event: 'subscribe', data: { match: id } }));
    }
    await Promise.all([red.follow(id, this.style.state), blue.follow(id, this.style.state)]);
  }
}
