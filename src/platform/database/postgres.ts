import pg from 'pg';
import type { Log } from '../logging.js';
import { messageOf, StartupError } from '../startup-error.js';
import { type Connection, withErrorListeners } from './connection.js';
import { Pool } from './pool.js';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 5_000;
/** Well above the longest wait for a lock. */
const STATEMENT_TIMEOUT_MS = 10_000;
/** The server gives up too, so that work which nobody waits for holds no locks. */
const SERVER_TIMEOUTS = `SET statement_timeout = ${STATEMENT_TIMEOUT_MS}; SET idle_in_transaction_session_timeout = ${3 * STATEMENT_TIMEOUT_MS}`;

const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)|CERT_ALTNAME/;
const CERTIFICATE_HINT =
  'Here sslmode=require checks the certificate and its host name, which psql does not. Add sslrootcert=FILE to trust ' +
  'its issuer, or uselibpqcompat=true to read sslmode as psql does.';

/** Settings are made with SET and not at start-up, where a URL's `options` would replace them and PgBouncer refuse them. */
export function postgresConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'xwing-referee',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

export async function connectPostgres(url: string, log: Log): Promise<Connection> {
  const schema = await findSchema(url, log);
  // Prisma's adapter writes and reads times without their offset.
  const session = `SET TIME ZONE 'UTC'; SET search_path = ${pg.escapeIdentifier(schema)}`;
  const poolOf = (settings: string, config: pg.PoolConfig): pg.Pool => {
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg-pool awaits it, though its types do not say so
    const onConnect: pg.PoolConfig['onConnect'] = (client) => client.query(settings);
    return withErrorListeners(new Pool({ ...postgresConfig(url), ...config, onConnect }), log);
  };
  const pool = poolOf(`${session}; ${SERVER_TIMEOUTS}`, { max: POOL_SIZE, query_timeout: STATEMENT_TIMEOUT_MS });
  const maintenance = poolOf(session, { max: 1, idleTimeoutMillis: 1 });
  const close = async (): Promise<void> => {
    await Promise.all([pool.end(), maintenance.end()]);
  };
  return { pool, maintenance, schema, broken: new Promise(() => undefined), close };
}

interface Schemas {
  /** The first on the search path that has our tables. */
  ours: string | null;
  /** Where a new table would go. */
  current: string | null;
  namedExists: boolean;
}

const SCHEMAS = `SELECT
  (SELECT nspname FROM pg_namespace n JOIN pg_class c ON c.relnamespace = n.oid WHERE c.oid = to_regclass('match_updates')) AS ours,
  current_schema() AS current,
  EXISTS (SELECT FROM pg_namespace WHERE nspname = $1) AS "namedExists"`;

/** The schema that the URL's `schema` names, which is created if need be; otherwise the one that the search path leads to. */
async function findSchema(url: string, log: Log): Promise<string> {
  const named = new URLSearchParams(url.split('?')[1]).get('schema') ?? '';
  const pool = withErrorListeners(new Pool({ ...postgresConfig(url), query_timeout: STATEMENT_TIMEOUT_MS }), log);
  try {
    const [{ ours, current, namedExists }] = (await pool.query(SCHEMAS, [named])).rows as [Schemas];
    // Release 1 ignored `schema`, and its tables must not be left behind in silence.
    if (named && ours && ours !== named) {
      const advice = namedExists ? `Those in ${named} are used` : `They are used until the schema ${named} exists`;
      log.warn(`DATABASE_URL names the schema ${named}, and there are tables of ours in ${ours}. ${advice}.`);
    }
    if (namedExists) return named;
    if (ours) return ours;
    if (named) await pool.query(`CREATE SCHEMA IF NOT EXISTS ${pg.escapeIdentifier(named)}`);
    if (!named && !current) throw new Error('no schema on its search path exists. Add schema=NAME.');
    return named || (current ?? '');
  } catch (error) {
    const hint = UNTRUSTED_CERTIFICATE.test(String((error as NodeJS.ErrnoException).code))
      ? `. ${CERTIFICATE_HINT}`
      : '';
    throw new StartupError(`Cannot connect to the database in DATABASE_URL: ${messageOf(error)}${hint}`);
  } finally {
    await pool.end();
  }
}
