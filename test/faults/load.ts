import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { eventually, type Player } from '../support/index.js';
import { pathOf, range } from '../support/matches.js';

const MATCHES = 12;

/** Where the instances are now. One that is down stays in the list, and clients find that out for themselves. */
export type Instances = { url: string }[];

export function newMatch(player: Player) {
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me' }));
  const request = { mission: 'dogfight', seats, sandbox: { phase: 'planning' }, options: { maxRounds: 200 } };
  return player.post('/v1/matches', request).expect(201);
}

/** Follows a match on one instance as a real client would: after any drop, it resumes from the last version seen. */
class Follower {
  readonly updates: any[] = [];
  readonly closeCodes: number[] = [];
  private readonly replies = new Map<string, (reply: any) => void>();
  private socket!: WebSocket;
  private stopped = false;

  constructor(
    private readonly url: () => string,
    private readonly token: string,
    private readonly match: string,
  ) {
    this.connect();
  }

  /** Resolves like an HTTP reply, or to undefined if the socket goes first. */
  command(fields: object): Promise<any> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve(undefined);
    const requestId = randomUUID();
    this.send('command', { match: this.match, requestId, ...fields });
    return new Promise((resolve) => this.replies.set(requestId, resolve));
  }

  stop() {
    this.stopped = true;
    this.socket.terminate();
  }

  private send(event: string, data: object) {
    this.socket.send(JSON.stringify({ event, data }));
  }

  private connect() {
    if (this.stopped) return;
    const headers = { authorization: `Bearer ${this.token}` };
    this.socket = new WebSocket(`${this.url().replace('http', 'ws')}/v1/ws`, { headers })
      .on('open', () => this.send('subscribe', { match: this.match, after: this.updates.at(-1)?.version ?? -1 }))
      .on('message', (bytes) => this.read(JSON.parse(String(bytes))))
      .on('error', () => undefined)
      .on('close', (code) => {
        this.closeCodes.push(code);
        for (const resolve of this.replies.values()) resolve(undefined);
        this.replies.clear();
        setTimeout(() => this.connect(), 100);
      });
  }

  private read({ event, data }) {
    if (event === 'update') this.updates.push({ version: data.version, events: data.events });
    else if (data.requestId) this.replies.get(data.requestId)?.({ status: 200, ...data });
    // The subscription was refused, for want of a database.
    else if (event === 'error') this.socket.close();
  }
}

/** Plays one match without a pause, by HTTP and by socket in turn, sending each command until it is acknowledged. */
class Driver {
  readonly acknowledged: { version: number; decision: string }[] = [];
  readonly followers: Follower[];
  /** What should never happen, whatever the fault. */
  readonly anomalies: string[] = [];
  readonly refusals: string[] = [];
  readonly done: Promise<void>;
  stopping = false;
  private attempts = 0;

  constructor(
    private readonly instances: Instances,
    private readonly token: string,
    readonly id: string,
  ) {
    this.followers = instances.map((_, place) => new Follower(() => instances[place]!.url, token, id));
    this.done = this.play();
  }

  private async play() {
    while (!this.stopping) {
      const match = await this.insist((place) => this.request(place, ''));
      const seen = this.acknowledged.at(-1)?.version ?? 0;
      if (match.version !== seen) this.anomalies.push(`A read gave version ${match.version} after ${seen}.`);
      const [decision] = match.pending ?? [];
      if (!decision) return;
      const [command, key] = [{ decision: decision.id, option: decision.default }, randomUUID()];
      const { version } = await this.insist((place) =>
        Math.random() < 0.5
          ? this.request(place, '/commands', command, key)
          : this.followers[place]!.command({ ...command, idempotencyKey: key }),
      );
      this.acknowledged.push({ version, decision: decision.id });
    }
  }

  private async insist(attempt: (place: number) => Promise<any>) {
    for (; ; await sleep(50)) {
      // Two in a row would send every read to one instance and every command to the other.
      const reply = await attempt(Math.floor(this.attempts++ / 3) % this.instances.length);
      if (reply?.status === 200) return reply;
      if (!reply) continue;
      this.refusals.push(reply.code);
      if (reply.status === 503) continue;
      this.anomalies.push(JSON.stringify(reply));
      this.stopping = true;
      return reply;
    }
  }

  private async request(place: number, rest: string, body?: object, key?: string) {
    const headers = { authorization: `Bearer ${this.token}`, ...(key && { 'idempotency-key': key }) };
    const init = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    try {
      const reply = await fetch(this.instances[place]!.url + pathOf(this, rest), init);
      return { ...((await reply.json()) as object), status: reply.status };
    } catch {
      return undefined;
    }
  }
}

export class Load {
  private constructor(readonly drivers: Driver[]) {}

  static async start(instances: Instances, player: Player) {
    const matches = await Promise.all(range(1, MATCHES).map(() => newMatch(player)));
    const load = new Load(matches.map(({ id }) => new Driver(instances, player.token, id)));
    await load.advance();
    return load;
  }

  get refusals() {
    return this.drivers.flatMap(({ refusals }) => refusals);
  }

  /** Waits until every match has had a few more commands acknowledged. */
  async advance() {
    const goals = this.drivers.map(({ acknowledged }) => acknowledged.length + 4);
    const lagging = () => this.drivers.filter(({ acknowledged }, place) => acknowledged.length < goals[place]!);
    await eventually(() => expect(lagging().map(({ id, anomalies }) => [id, anomalies])).toEqual([]));
  }

  /**
   * Stops, and holds the log against what the clients saw: the acknowledged commands and no others, once each, and on
   * every socket the stored updates, in order, with none missing, repeated or never committed.
   */
  async audit(player: Player) {
    await this.stop();
    for (const { id, acknowledged, followers, anomalies } of this.drivers) {
      expect(anomalies).toEqual([]);
      const { version } = await player.post(pathOf({ id }, '/concede')).expect(200);
      const { updates } = await player.get(pathOf({ id }, '/export')).expect(200);
      const commands = updates.filter(({ action }) => action.type === 'command');
      expect(commands.map(({ version, action }) => ({ version, decision: action.decision }))).toEqual(acknowledged);
      expect(version).toBe(acknowledged.length + 1);
      const stored = (await player.all(pathOf({ id }, '/updates'))).map(({ version, events }) => ({ version, events }));
      for (const follower of followers) await eventually(() => expect(follower.updates).toEqual(stored));
    }
  }

  async stop() {
    for (const driver of this.drivers) driver.stopping = true;
    await Promise.all(this.drivers.map(({ done }) => done));
  }

  disconnect() {
    for (const driver of this.drivers) {
      driver.stopping = true;
      for (const follower of driver.followers) follower.stop();
    }
  }
}
