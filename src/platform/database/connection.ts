import type pg from 'pg';
import type { Log } from '../logging.js';

export interface Connection {
  /** For requests. On PostgreSQL, each statement has a time limit. */
  pool: pg.Pool;
  /** For migrations and backups, which take as long as they take. */
  maintenance: pg.Pool;
  /** Where our tables are. */
  schema: string;
  /** Resolves if the database fails in a way that only a restart mends. */
  broken: Promise<Error>;
  close(): Promise<void>;
}

/** A connection that breaks emits `error`, which ends the process unless someone listens. */
export function withErrorListeners(pool: pg.Pool, log: Log): pg.Pool {
  pool.on('error', (error) => log.warn({ reason: error.message }, 'lost an idle database connection'));
  // The query in flight fails too, and its caller reports that.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
