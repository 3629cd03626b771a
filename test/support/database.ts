import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const POSTGRES_URL = process.env.TEST_DATABASE_URL;

/** Whether this run is on real PostgreSQL, where lock races and several instances can be tested. */
export const onPostgres = Boolean(POSTGRES_URL);
export const describeOnPostgres = onPostgres ? describe : describe.skip;

export interface TestDatabase {
  /** The settings that point a server at it. */
  env: { DATABASE_URL?: string; DATA_DIR?: string };
  drop(): Promise<void>;
}

/** A directory that is removed when the run ends. */
export function scratchDirectory() {
  return mkdtempSync(join(process.env.TEST_SCRATCH!, 'dir-'));
}

/** An empty database: on the server in TEST_DATABASE_URL when that is set, and embedded otherwise. */
export async function createDatabase(): Promise<TestDatabase> {
  if (!POSTGRES_URL) return createEmbeddedDatabase();
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`CREATE DATABASE ${name}`);
  return {
    env: { DATABASE_URL: Object.assign(new URL(POSTGRES_URL), { pathname: name }).href },
    drop: async () => void (await administer(`DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

export function createEmbeddedDatabase(): TestDatabase {
  const directory = scratchDirectory();
  cpSync(process.env.TEST_TEMPLATE!, join(directory, 'postgres'), { recursive: true });
  return { env: { DATA_DIR: directory }, drop: async () => rmSync(directory, { recursive: true, force: true }) };
}

/** Runs SQL on the PostgreSQL server from outside the tests' own databases. */
export async function administer(sql: string, values?: unknown[]) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  return client.query(sql, values).finally(() => client.end());
}
