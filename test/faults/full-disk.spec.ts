// The embedded database on a real, small file system, which a user namespace lets anyone mount on Linux.
import { PGlite } from '@electric-sql/pglite';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/platform/package.js';
import { createEmbeddedDatabase, scratchDirectory } from '../support/database.js';
import { Client, eventually, startTestServer } from '../support/index.js';
import { TEST_SETTINGS } from '../support/settings.js';

const SEGMENT = 16 * 1024 * 1024;

/** Leaves the log so near the end of its file that a few sign-ups need the next. */
async function nearlyFillLog(directory: string) {
  const database = await PGlite.create(join(directory, 'postgres'));
  for (;;) {
    const { rows } = await database.query(
      `SELECT (${SEGMENT} - (pg_current_wal_insert_lsn() - '0/0') % ${SEGMENT})::int AS left`,
    );
    if (rows[0].left < 200_000) return database.close();
    await database.query(`SELECT pg_logical_emit_message(true, '', repeat('x', ${Math.floor(rows[0].left * 0.6)}))`);
  }
}

it('exits with a clear line when the disk fills under the log, and has lost nothing once there is room', async () => {
  const [database, disk] = [createEmbeddedDatabase(), scratchDirectory()];
  await (await startTestServer({}, database)).close();
  await nearlyFillLog(database.env.DATA_DIR!);
  const script = `mount -t tmpfs -o size=100m tmpfs "$DATA_DIR" && cp -r "$1/postgres" "$DATA_DIR"
    "$2" "$3"; echo "exit $?"; read -r _; exec "$2" "$3"`;
  const args = [database.env.DATA_DIR!, process.execPath, packageFile('dist/cli/main.js')];
  const env = { ...TEST_SETTINGS, PATH: process.env.PATH, DATA_DIR: disk };
  const shell = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, 'sh', ...args], {
    env,
    detached: true,
  });
  let output = '';
  for (const stream of [shell.stdout, shell.stderr]) stream.on('data', (text) => (output += text));
  const server = (count: number) => eventually(() => new Client([...output.matchAll(/API +(\S+)\/v1/g)][count]![1]!));
  try {
    const first = await server(0);
    const players = [await first.newPlayer()];
    const filler = `/proc/${shell.pid}/root${disk}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(100e6))).toThrow('ENOSPC');
    // The tables have room to grow, and the log has none for a new file.
    truncateSync(filler, statSync(filler).size - 2e6);
    await eventually(async () => {
      await first.newPlayer().then(
        (player) => players.push(player),
        () => undefined,
      );
      expect(output).toContain('exit 1');
    });
    expect(output).toMatch(/The embedded database in .* has stopped: .*No space left on device/);

    rmSync(filler);
    shell.stdin.write('\n');
    const second = await server(1);
    for (const { token } of players) await new Client(second.url, token).get('/v1/players/me').expect(200);
  } finally {
    process.kill(-shell.pid!, 'SIGKILL');
    await once(shell, 'close');
  }
});
