import type { PGlite } from '@electric-sql/pglite';
import { Duplex } from 'node:stream';
import type pg from 'pg';
import { Pool } from './pool.js';

const TERMINATE = 'X'.charCodeAt(0);
/** The start-up message alone has no type byte; it opens with the high byte of its length. */
const STARTUP = 0;

/**
 * A node-postgres pool of one connection to PGlite, so that the same queries serve both databases. Opens no port.
 * After a PANIC, PostgreSQL would restart. PGlite carries on and may never return, so it is given no further query.
 */
export function pglitePool(pglite: PGlite, panic = new AbortController()): pg.Pool {
  const pool = new Pool({
    max: 1,
    idleTimeoutMillis: 0,
    host: 'localhost',
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new PgliteSocket(pglite, panic.signal),
  });
  return pool.on('connect', (client) => {
    client.connection.prependListener('errorMessage', (error: pg.DatabaseError) => {
      if (error.severity === 'PANIC') panic.abort(error);
    });
  });
}

/** As much of a `net.Socket` as node-postgres uses. */
class PgliteSocket extends Duplex {
  constructor(
    private readonly pglite: PGlite,
    private readonly panic: AbortSignal,
  ) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  readonly setNoDelay = (): this => this;
  readonly setKeepAlive = (): this => this;
  readonly ref = (): this => this;
  readonly unref = (): this => this;

  override _read(): void {
    // Replies are pushed as they come.
  }

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.exchange(Buffer.concat(chunks.map(({ chunk }) => chunk))).then(() => done(), done);
  }

  override _final(done: () => void): void {
    setImmediate(() => this.push(null));
    done();
  }

  private async exchange(message: Buffer): Promise<void> {
    if (message[0] === TERMINATE) return;
    this.panic.throwIfAborted();
    if (message[0] === STARTUP) {
      // The pool reconnects after an error, but to the same session. What it listens to must stay.
      await this.pglite.exec('ROLLBACK');
      await this.pglite.exec(`DEALLOCATE ALL; SET TIME ZONE 'UTC'`);
    }
    const reply = await this.pglite.runExclusive(async () => Buffer.from(await this.pglite.execProtocolRaw(message)));
    // A turn of the event loop between queries lets sockets and timers run under load.
    if (reply.length > 0) setImmediate(() => this.push(reply));
  }
}
