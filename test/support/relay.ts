import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

type Mishap = 'drop' | 'drop-all' | 'silence';

/** A TCP relay in front of the tests' PostgreSQL, which can lose the reply to a commit that has gone through. */
export class Relay {
  private readonly sockets = new Set<Socket>();
  private planned: { mishap: Mishap; happened(): void } | undefined;
  private refusing = false;
  private silent = false;
  private readonly server = createServer((socket) => this.carry(socket));

  private constructor(private readonly target: URL) {}

  static async to(databaseUrl: string) {
    const relay = new Relay(new URL(databaseUrl));
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get url() {
    return Object.assign(new URL(this.target), { port: (this.server.address() as AddressInfo).port }).href;
  }

  /** `drop` breaks that connection, `drop-all` every one until `mend`, and `silence` leaves it open and dumb. */
  loseNextCommitReply(mishap: Mishap) {
    return new Promise<void>((happened) => (this.planned = { mishap, happened }));
  }

  /** Every connection stays open and carries nothing, as after a failover, and so does each new one until `mend`. */
  silence() {
    this.silent = true;
    for (const socket of this.sockets) socket.pause();
  }

  mend() {
    this.refusing = this.silent = false;
  }

  close() {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private carry(client: Socket) {
    const database = connect(Number(this.target.port), this.target.hostname);
    for (const [one, other] of [
      [client, database],
      [database, client],
    ] as const) {
      this.sockets.add(one.setNoDelay());
      one.on('error', () => undefined).on('close', () => (this.sockets.delete(one), other.destroy()));
    }
    if (this.refusing) client.destroy();
    if (this.silent) return;

    let doomed: Relay['planned'];
    client.on('data', (bytes) => {
      if (!doomed && bytes.includes('commit-matches')) [doomed, this.planned] = [this.planned, undefined];
      database.write(bytes);
    });
    database.on('data', (bytes) => {
      if (!doomed) return void client.write(bytes);
      // ReadyForQuery, which follows the commit.
      if (!bytes.includes('Z\0\0\0\x05I')) return;
      this.refusing = doomed.mishap === 'drop-all';
      if (doomed.mishap !== 'silence') for (const socket of this.refusing ? this.sockets : [client]) socket.destroy();
      doomed.happened();
    });
  }
}
