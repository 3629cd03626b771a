import pg from 'pg';
import { ConnectionFailure } from './errors.js';

/**
 * node-postgres reports a connection that closed, timed out or could not be had as a bare `Error`. Whatever PostgreSQL
 * or the system reports has a code, and misuse is a `TypeError`.
 */
function withTypedFailure(result: unknown): never {
  const typed = (error: Error): never => {
    throw error.name === 'Error' && !('code' in error) ? new ConnectionFailure(error) : error;
  };
  // Given a callback, which only the pool itself does, these methods return no promise.
  return (result instanceof Promise ? result.catch(typed) : result) as never;
}

class Client extends pg.Client {
  override query(...args: unknown[]): never {
    const result = withTypedFailure(super.query(...(args as [string]))) as unknown;
    // After a timeout the connection is still busy, and Prisma would hand it back to the pool as it is.
    if (result instanceof Promise)
      result.catch((error: unknown) => (error instanceof ConnectionFailure ? this.end() : undefined));
    return result as never;
  }
}

/** A node-postgres pool that rejects with a `ConnectionFailure` where its own error has no code. */
export class Pool extends pg.Pool {
  constructor(config: pg.PoolConfig) {
    super({ ...config, Client });
  }

  override connect(...args: unknown[]): never {
    return withTypedFailure(super.connect(...(args as [])));
  }

  override query(...args: unknown[]): never {
    return withTypedFailure(super.query(...(args as [string])));
  }
}
