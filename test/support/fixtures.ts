import { PGlite } from '@electric-sql/pglite';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { packageFile } from '../../src/platform/package.js';
import type { TestDatabase } from './database.js';

export const FIXTURES = packageFile('test/fixtures/stored');

const read = (name: string, file: string) => gunzipSync(readFileSync(join(FIXTURES, name, file))).toString();

/** The tokens and matches in a stored database, and what its release answered about them. */
export const answersOf = (name: string) => JSON.parse(read(name, 'answers.json.gz'));

export async function loadFixture({ env }: TestDatabase, name: string) {
  const dump = read(name, 'database.sql.gz');
  if (env.DATA_DIR) {
    const embedded = await PGlite.create(join(env.DATA_DIR, 'postgres'));
    return embedded.exec(dump).finally(() => embedded.close());
  }
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  return client.query(dump).finally(() => client.end());
}
