import { PGlite } from '@electric-sql/pglite';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { packageFile } from '../../src/platform/package.js';
import type { TestDatabase } from './database.js';

export const FIXTURES = packageFile('test/fixtures/stored');

const read = (name: string, file: string) => gunzipSync(readFileSync(join(FIXTURES, name, file))).toString();

/** What a release got wrong, and what is answered now. */
const CORRECTIONS: [RegExp, string][] = [
  [/now has 1 hyperspace (\d) token/g, 'must leave by hyperspace $1'],
  [/now has 1 called token/g, 'is called to the battle'],
  [/now has no called token/g, 'has arrived'],
  [/"countsCardEffects":false/g, '"countsCardEffects":true'],
];

/** The tokens and matches in a stored database, and what its release answered about them. */
export const answersOf = (name: string) =>
  JSON.parse(CORRECTIONS.reduce((text, correction) => text.replace(...correction), read(name, 'answers.json.gz')));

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
