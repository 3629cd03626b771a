import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../src/platform/package.js';
import { scratchDirectory } from '../support/database.js';
import { type Client, createDatabase, spawnServer } from '../support/index.js';
import { laterRelease, NEW_EVENT } from './later-release.js';

const RELEASED = packageFile('test/fixtures/released');
/** These runs are too short to gain from optimising. */
const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

let server: Client;
beforeAll(async () => void (server = await spawnServer(await createDatabase())));

const tool = (name: string) => packageFile(`node_modules/.bin/${name}`);

async function run(cwd: string, command: string, ...args: string[]) {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26, timeout: 300_000 })).stdout;
  } catch (error: any) {
    throw new Error(`${error.message}\n${error.stdout?.slice(-4000)}`, { cause: error });
  }
}

/** Each example ends with the address of its match. */
async function expectPlayedOut(output: string) {
  const match = await server.get(`/v1/matches/${/#match=(\S+)/.exec(output)?.[1]}`).expect(200);
  expect(match.result.endedBy).toBe('objective');
  expect(match.round).toBeGreaterThan(1);
}

describe('a Java client, as it is generated from openapi.yaml', () => {
  const folder = scratchDirectory();
  const play = (url: string) => run(folder, 'java', ...QUICK_JVM, '-cp', '.', 'Play', url);

  beforeAll(async () => {
    const options = ['--generator', 'java', '--output', 'client.ts'];
    await run(folder, tool('redocly'), 'generate-client', packageFile('openapi.yaml'), ...options);
    const sources = ['Client.java', packageFile('examples/Play.java')];
    await run(folder, 'javac', ...QUICK_JVM.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-d', '.', ...sources);
  });

  it('plays a whole match', async () => {
    const output = await play(server.url);
    await expectPlayedOut(output);
    expect(output).toMatch(/It is at \d+, \d+/);
  });

  it('plays one with a server that has new enum values, fields, inputs and events', async () => {
    const later = await laterRelease(server.url);
    try {
      const output = await play(later.url);
      await expectPlayedOut(output);
      expect(output).toContain(NEW_EVENT.text);
      expect(await (await fetch(`${later.url}/v1/matches`)).json()).toHaveProperty('items.0.phase', 'added-later');
    } finally {
      later.close();
    }
  });
});

describe.each(readdirSync(RELEASED).filter((name) => name.startsWith('client-')))('the programs in %s', (archive) => {
  const folder = scratchDirectory();
  const released = join(folder, 'released');
  const TYPESCRIPT = ['--strict', '--skipLibCheck', '--target', 'es2023'];

  /** A project that holds the release's programs, and has installed this copy of the package. */
  function projectWith(installed: string, name: string) {
    const project = join(folder, name);
    mkdirSync(join(project, 'node_modules'), { recursive: true });
    symlinkSync(installed, join(project, 'node_modules/xwing-referee'));
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    for (const programs of ['examples', 'web']) cpSync(join(released, programs), project, { recursive: true });
    return project;
  }

  async function compileAndPlay(project: string) {
    await run(
      project,
      tool('tsc'),
      '--ignoreConfig',
      ...TYPESCRIPT,
      '--module',
      'nodenext',
      '--types',
      'node',
      'play.ts',
    );
    await expectPlayedOut(await run(project, process.execPath, 'play.js', server.url));
  }

  beforeAll(async () => {
    mkdirSync(released);
    symlinkSync(packageFile('node_modules'), join(folder, 'node_modules'));
    await run(released, 'tar', '-xzf', join(RELEASED, archive));
  });

  it("compile with that release's client, and play against today's server", () =>
    compileAndPlay(projectWith(released, 'then')));

  it("compile with today's client, and play", async () => {
    const project = projectWith(packageFile(''), 'now');
    await compileAndPlay(project);
    const preact = ['--jsx', 'react-jsx', '--jsxImportSource', 'preact', '--module', 'preserve'];
    await run(project, tool('tsc'), '--ignoreConfig', ...TYPESCRIPT, ...preact, '--noEmit', 'app.tsx');
  });
});
