import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { packageVersion } from '../../src/platform/package.js';
import { createEmbeddedDatabase, scratchDirectory } from '../support/database.js';
import { createDatabase, eventually, onPostgres, LONG_TEST_MS, runCommand, spawnServer } from '../support/index.js';

async function outcome(args: string[], env = {}) {
  const command = runCommand(args, env);
  return { code: await command.exited, output: command.output() };
}

it(
  'prints its help and its version, and refuses what it does not know',
  async () => {
    expect(await outcome(['--help'])).toEqual({ code: 0, output: expect.stringContaining('DATABASE_URL') });
    expect(await outcome(['--version'])).toEqual({ code: 0, output: `${packageVersion()}\n` });
    expect(await outcome(['serv'])).toEqual({ code: 1, output: expect.stringContaining('"serv"') });
  },
  LONG_TEST_MS,
);

it(
  'serves the reference client under a strict policy, and no other file',
  async () => {
    const server = await spawnServer(await createDatabase());
    const page = await server.get('/play');
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    const files = [...page.text.matchAll(/(?:href|src)="(.+?)"/g)].map(([, path]) => server.get(`/${path}`));
    expect((await Promise.all(files)).map(({ type }) => type)).toEqual([
      'image/svg+xml',
      'text/css',
      expect.stringMatching(/javascript/),
    ]);
    await server.get('/play/..%2fserver.js').expect(404, 'not-found');
    await server.kill();
  },
  LONG_TEST_MS,
);

it(
  'stops in one line that names the setting at fault',
  async () => {
    const squatter = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port } = squatter.address() as AddressInfo;
    const file = join(scratchDirectory(), 'file');
    writeFileSync(file, '');
    const database = await createDatabase();
    try {
      for (const [name, env] of [
        ['PORT', { PORT: 'eighty' }],
        ['PORT', { ...database.env, PORT: String(port) }],
        ['DATA_DIR', { DATA_DIR: file }],
        ['DATABASE_URL', { DATABASE_URL: `postgresql://me:hunter2@127.0.0.1:${port}/db` }],
      ] as const) {
        const { code, output } = await outcome([], env);
        expect(output).toMatch(new RegExp(`^xwing-referee: .*${name}.*\n$`));
        expect(output).not.toContain('hunter2');
        expect(code).toBe(1);
      }
    } finally {
      squatter.close();
      await database.drop();
    }
  },
  LONG_TEST_MS,
);

it(
  'keeps what it acknowledged through kill -9, logs no secret, and finishes a request on SIGTERM',
  async () => {
    const database = await createDatabase();
    const first = await spawnServer(database, { LOG_LEVEL: 'trace' });
    const player = await first.newPlayer({ password: 'stay on target' });
    await player.get('/v1/tokens?inviteCode=yavin', { 'x-request-id': 'trace-1' });
    await eventually(() => expect(first.output()).toMatch(/"reqId":"trace-1".*"path":"\/v1\/tokens","status":400/));
    await first.kill('SIGKILL');
    for (const secret of [player.token, 'stay on target', 'yavin']) expect(first.output()).not.toContain(secret);

    const second = await spawnServer(database);
    expect(await player.at(second).get('/v1/players/me').expect(200)).toMatchObject({ id: player.id });

    const slow = request(`${second.url}/v1/players`, { method: 'POST', headers: { expect: '100-continue' } });
    await once(slow, 'continue');
    const exited = second.kill('SIGTERM');
    await eventually(() => expect(second.get('/health/live')).rejects.toThrow());
    const [response] = await once(slow.end('{"name":"Last one in"}'), 'response');
    expect(response.resume().statusCode).toBe(201);
    expect(await exited).toBe(0);
    await database.drop();
  },
  LONG_TEST_MS,
);

(onPostgres ? describe.skip : describe)('the embedded database', () => {
  it(
    'is refused to a second process',
    async () => {
      const database = createEmbeddedDatabase();
      const server = await spawnServer(database);
      expect(await outcome([], database.env)).toEqual({ code: 1, output: expect.stringMatching(/DATA_DIR .* in use/) });
      await server.newPlayer();
      await server.kill();
    },
    LONG_TEST_MS,
  );

  it(
    'is made afresh after a first start that was interrupted',
    async () => {
      const DATA_DIR = scratchDirectory();
      mkdirSync(join(DATA_DIR, 'postgres'));
      writeFileSync(join(DATA_DIR, 'postgres/PG_VERSION'), '');
      writeFileSync(join(DATA_DIR, 'creating'), '');
      const server = await spawnServer({ env: { DATA_DIR } });
      await server.get('/health/ready').expect(200);
      await server.kill();
    },
    LONG_TEST_MS,
  );
});
