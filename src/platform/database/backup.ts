// A backup is lines of JSON: a header, and then each table's rows in batches. Either database reads and writes it.
import pg from 'pg';
import { StartupError } from '../startup-error.js';
import { appliedMigrations, migrate, migrationNames } from './migrate.js';

/** Each comes after those that it refers to. */
export const TABLES = [
  'players',
  'tokens',
  'idempotency_keys',
  'squads',
  'scenarios',
  'matches',
  'match_updates',
  'match_tags',
  'match_outcomes',
  'side_outcomes',
  'card_tallies',
  'counters',
  'feed_items',
];

const KIND = 'xwing-referee backup';
const ROWS_AT_ONCE = 200;

interface Header {
  kind: typeof KIND;
  migrations: string[];
}

interface Batch {
  table: string;
  rows: object[];
}

/** By table. */
export type RowCounts = Map<string, number>;

async function tablesIn(client: pg.ClientBase): Promise<string[]> {
  const text =
    'SELECT name FROM unnest($1::text[]) WITH ORDINALITY t(name, place) WHERE to_regclass(name) IS NOT NULL ORDER BY place';
  return (await client.query<{ name: string }>(text, [TABLES])).rows.map(({ name }) => name);
}

/** The database as it stood at one moment, whatever is committed meanwhile. It fills `counts` as it goes. */
export async function* backupLines(pool: pg.Pool, counts: RowCounts): AsyncGenerator<string> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const migrations = await appliedMigrations(client);
    if (migrations.length === 0) throw new StartupError('The database has no tables of xwing-referee.');
    assertKnown(migrations, 'The database');
    yield `${JSON.stringify({ kind: KIND, migrations } satisfies Header)}\n`;
    for (const table of await tablesIn(client)) {
      await client.query(`DECLARE ${table} CURSOR FOR SELECT row_to_json(t)::text AS json FROM ${table} t`);
      for (;;) {
        const { rows } = await client.query<{ json: string }>(`FETCH ${ROWS_AT_ONCE} FROM ${table}`);
        if (rows.length === 0) break;
        counts.set(table, (counts.get(table) ?? 0) + rows.length);
        yield `{"table":"${table}","rows":[${rows.map(({ json }) => json).join()}]}\n`;
      }
    }
  } finally {
    client.release(true);
  }
}

function assertKnown(migrations: string[], what: string): void {
  const unknown = migrations.find((name) => !migrationNames().includes(name));
  if (unknown)
    throw new StartupError(`${what} is from a later release: it has the migration ${JSON.stringify(unknown)}.`);
}

/**
 * Fills an empty database, with all of the backup or none of it. The rows go into the schema that they came from, and
 * later migrations follow, so a backup of any earlier release restores.
 */
export async function restore(pool: pg.Pool, lines: AsyncIterable<string>): Promise<RowCounts> {
  const iterator = lines[Symbol.asyncIterator]();
  const { kind, migrations = [] } = (JSON.parse(((await iterator.next()).value as string | undefined) ?? '{}') ??
    {}) as Partial<Header>;
  if (kind !== KIND) throw new StartupError('It is not a backup made by "xwing-referee backup".');
  assertKnown(migrations, 'The backup');
  if ((await appliedMigrations(pool)).some((name) => !migrations.includes(name)))
    throw new StartupError('The database has been migrated past the backup. Restore into a new one.');
  await migrate(pool, undefined, migrations);

  const counts: RowCounts = new Map();
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query('LOCK players');
    if ((await client.query('SELECT FROM players LIMIT 1')).rowCount)
      throw new StartupError('The database has players already. Restore into an empty one.');
    for await (const line of { [Symbol.asyncIterator]: () => iterator }) {
      const { table, rows } = JSON.parse(line) as Batch;
      const name = pg.escapeIdentifier(table);
      await client.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [
        JSON.stringify(rows),
      ]);
      counts.set(table, (counts.get(table) ?? 0) + rows.length);
    }
    await client.query('COMMIT');
  } finally {
    client.release(true);
  }
  await migrate(pool);
  await pool.query('ANALYZE');
  return counts;
}
