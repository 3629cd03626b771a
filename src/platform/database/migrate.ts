import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { packageFile } from '../package.js';
import { messageOf, StartupError } from '../startup-error.js';

// The lock and the ledger are those of `prisma migrate deploy`, so either may follow the other.
const PRISMA_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

interface LedgerRow {
  migration_name: string;
  checksum: string;
  finished_at: unknown;
}

const MIGRATIONS = packageFile('prisma/migrations');

/** Applies those of `names` that the database lacks, each in its own transaction, and returns which they were. */
export async function migrate(
  pool: pg.Pool,
  directory = MIGRATIONS,
  names = migrationNames(directory),
): Promise<string[]> {
  const client = await pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK]);
    await client.query(CREATE_LEDGER);
    const ledger = await client.query<LedgerRow>('SELECT * FROM _prisma_migrations WHERE rolled_back_at IS NULL');
    const applied: string[] = [];
    for (const name of names) {
      const sql = readFileSync(join(directory, name, 'migration.sql'), 'utf8');
      const checksum = createHash('sha256').update(sql).digest('hex');
      const row = ledger.rows.find((entry) => entry.migration_name === name);
      if (!row) {
        await apply(client, name, sql, checksum);
        applied.push(name);
      } else if (row.finished_at === null) {
        throw new StartupError(`Migration ${name} was begun and not finished; see the table _prisma_migrations.`);
      } else if (row.checksum !== checksum) {
        throw new StartupError(`Migration ${name} has changed since it was applied to this database.`);
      }
    }
    return applied;
  } finally {
    // A broken connection has lost its lock already.
    await client.query('SELECT pg_advisory_unlock($1)', [PRISMA_LOCK]).catch(() => undefined);
    client.release();
  }
}

/** Empty for a database that has never been migrated. */
export async function appliedMigrations(client: pg.ClientBase | pg.Pool): Promise<string[]> {
  const ledger = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (ledger.rowCount === 0) return [];
  const { rows } = await client.query<LedgerRow>('SELECT * FROM _prisma_migrations WHERE finished_at IS NOT NULL');
  return rows.map((row) => row.migration_name).sort();
}

export function migrationNames(directory = MIGRATIONS): string[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

async function apply(client: pg.PoolClient, name: string, sql: string, checksum: string): Promise<void> {
  try {
    await client.query('BEGIN');
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    throw new StartupError(`Migration ${name} failed and was rolled back: ${messageOf(error)}`);
  }
}
