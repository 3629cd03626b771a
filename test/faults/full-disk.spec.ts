// The embedded database on a real, small file system, which a user namespace lets anyone mount on Linux.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { packageFile } from '../../src/platform/package.js';
import { createEmbeddedDatabase, scratchDirectory } from '../support/database.js';
import { Client, eventually } from '../support/index.js';
import { range, ROOKIE } from '../support/matches.js';
import { TEST_SETTINGS } from '../support/settings.js';

/** Random text does not compress, so each of these writes about a megabyte to the tables and to the log. */
const squads = () => range(1, 90).map(() => ({ ...ROOKIE, description: randomBytes(7_500).toString('base64') }));

it('exits with a clear line when the disk fills under the log, and has lost nothing once there is room', async () => {
  const [database, disk] = [createEmbeddedDatabase(), scratchDirectory()];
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
    const player = await first.newPlayer();
    const filler = `/proc/${shell.pid}/root${disk}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(100e6))).toThrow('ENOSPC');
    // The tables have room to grow, and the log has none for its next file of 16 MB.
    truncateSync(filler, statSync(filler).size - 15e6);
    const saved = [];
    for (let reply; (reply = await player.post('/v1/squads/import', squads()).catch(() => null))?.status === 201;)
      saved.push(reply.body.items.at(-1));
    await eventually(() => expect(output).toContain('exit 1'));
    expect(output).toMatch(/The embedded database in .* has stopped: .*No space left on device/);

    rmSync(filler);
    shell.stdin.write('\n');
    const second = await server(1);
    expect(saved.length).toBeGreaterThan(0);
    for (const { id } of saved) await new Client(second.url, player.token).get(`/v1/squads/${id}`).expect(200);
  } finally {
    process.kill(-shell.pid!, 'SIGKILL');
    await once(shell, 'close');
  }
});
