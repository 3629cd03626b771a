import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { TABLES } from '../../src/platform/database/backup.js';
import { Database } from '../../src/platform/index.js';
import { createDatabase, createEmbeddedDatabase, scratchDirectory } from '../support/database.js';
import { answersOf, loadFixture } from '../support/fixtures.js';
import { Client, runCommand, startTestServer } from '../support/index.js';
import { pathOf, playOut } from '../support/matches.js';

const { tokens, matches, replies } = answersOf('format-1');
let directory: string, file: string;

async function run(database, ...args: string[]) {
  const command = runCommand(args, database.env);
  return [await command.exited, command.output()];
}

/** From an embedded database that release 1 wrote, into whichever kind this run is on. */
beforeAll(async () => {
  directory = scratchDirectory();
  file = join(directory, 'first.backup');
  const original = createEmbeddedDatabase();
  await loadFixture(original, 'format-1');
  expect(await run(original, 'backup', file)).toEqual([0, expect.stringMatching(/Backed up .*matches: [1-9]/)]);
});

it('restores every answer, and matches in the middle of an attack, which play on and can be moved back', async () => {
  const [database, back, second] = [await createDatabase(), createEmbeddedDatabase(), join(directory, 'second.backup')];
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(await run(database, 'restore', file)).toEqual([0, expect.stringContaining('Restored')]);
  expect(await run(database, 'backup', second)).toEqual([0, expect.any(String)]);
  expect(await run(database, 'restore', second)).toEqual([1, expect.stringContaining('has players already')]);
  await database.drop();
  expect(await run(back, 'restore', second)).toEqual([0, expect.any(String)]);

  const server = await startTestServer({}, back);
  const players = tokens.map((token) => new Client(server.url, token));
  for (const { token, path, body } of replies)
    expect(await new Client(server.url, token).get(`/v1/${path}`).expect(200)).toMatchObject(body);
  const views = await Promise.all(Object.values(matches).map((id) => players[0].get(pathOf({ id })).expect(200)));
  const attacking = views.find(({ attack }) => attack);
  expect((await playOut(players, attacking)).at(-1).status).toBe('finished');

  const { rows } = await server.app
    .get(Database)
    .pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  expect(rows.map(({ tablename }) => tablename).sort()).toEqual(['_prisma_migrations', ...TABLES].sort());
  await server.close();
});

it('restores nothing from a file that is cut short, foreign or too new, and says which', async () => {
  const [database, bad, whole] = [await createDatabase(), join(directory, 'bad'), readFileSync(file)];
  const later = gunzipSync(whole).toString().replace('"migrations":[', '"migrations":["29990101_later",');
  for (const [bytes, reason] of [
    [whole.subarray(0, -20), 'cut short'],
    [gzipSync('{"some":"json"}'), 'not a backup'],
    [gzipSync(later), 'later release'],
  ] as const) {
    writeFileSync(bad, bytes);
    expect(await run(database, 'restore', bad)).toEqual([1, expect.stringContaining(reason)]);
  }
  expect(await run(database, 'restore', file)).toEqual([0, expect.any(String)]);
  await database.drop();
});

it('takes no empty directory for a database', async () => {
  expect(await run({ env: { DATA_DIR: scratchDirectory() } }, 'backup', file)).toEqual([
    1,
    expect.stringContaining('no database'),
  ]);
});
