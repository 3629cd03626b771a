// The built package as other programs use it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, gameFromView } from '../../src/library/index.js';
import { packageFile } from '../../src/platform/package.js';
import { scratchDirectory } from '../support/database.js';
import { runCommand, useServer } from '../support/index.js';
import { ACADEMY, answer, newPlayers, ROOKIE } from '../support/matches.js';

const api = useServer();

async function simulate(...args: string[]) {
  const command = runCommand(['simulate', 'dogfight', '--seed', 'own', ...args]);
  return { code: await command.exited, output: command.output() };
}

function moduleOf(source: string) {
  const path = join(scratchDirectory(), 'bot.mjs');
  writeFileSync(path, source);
  return path;
}

const AT_RANDOM = `export default (view, { id, options }) => {
  const safe = options.filter(({ id, warning }) => !warning && !id.startsWith('change:'));
  const from = safe.length > 0 ? safe : options;
  return { decision: id, option: from[Math.floor(Math.random() * from.length)].id };
};`;

it('loads no package but two small ones', () => {
  const hooks = `export function resolve(name, context, next) {
    if (!name.startsWith('node:')) writeSync(1, name + '\\n');
    return next(name, context);
  }
  import { writeSync } from 'node:fs';`;
  const program = `(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
    await import('xwing-referee/engine');`;
  const loaded = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: packageFile(''),
    encoding: 'utf8',
  });
  expect([...new Set(loaded.trim().split('\n'))].filter((name) => !name.startsWith('.')).sort()).toEqual([
    'fastest-levenshtein',
    'lru-cache',
    'xwing-referee/engine',
  ]);
});

it('shows what a server shows of the same game, and makes a game from its match', async () => {
  const [host] = await newPlayers(api);
  const seats = [
    { side: 'red', squad: ROOKIE },
    { side: 'blue', squad: ACADEMY },
  ];
  const setup = { mission: 'dogfight', options: { maxRounds: 1 } };
  const game = createGame({ ...setup, seed: 'twin', seats });
  const request = { ...setup, sandbox: { seed: 'twin' }, seats: seats.map((seat) => ({ ...seat, controller: 'me' })) };
  let match = await host.post('/v1/matches', request).expect(201);
  while (!match.result) {
    const [decision] = game.decisions();
    expect(match.pending).toEqual(game.decisions());
    if (decision.kind === 'action')
      expect(gameFromView(match, { seat: decision.seat }).decisions()).toEqual(match.pending);
    const answered = await answer(host, match);
    expect(answered.events).toEqual(game.apply({ decision: decision.id, option: decision.default }));
    ({ match } = answered);
  }
  expect(match).toMatchObject(game.view());
});

describe('simulate', () => {
  it('gives the same results on every core as on one, and the example bot beats random play', async () => {
    const bots = ['--bot', `red=${packageFile('examples/bot.ts')}`, '--bot', `blue=${moduleOf(AT_RANDOM)}`];
    const args = [...bots, '--games', '10', '--json'];
    const one = await simulate(...args);
    expect(await simulate('--jobs', ...args)).toEqual(one);
    expect(JSON.parse(one.output).sides[0].wins.games).toBeGreaterThanOrEqual(9);
  });

  it.each([
    ["({ decision: id, option: 'warp' })", /answered .*'warp'.*"warp" is not an option/],
    ['undefined', /answered undefined\. A command must be/],
    ['view.nothing.here', /threw TypeError/],
  ])("reports a bot that answers %s, with the game's seed", async (command, fault) => {
    const bot = moduleOf(`export default async (view, { id }) => ${command};`);
    const { code, output } = await simulate(
      '--bot',
      `blue=${bot}`,
      '--games',
      '2',
      '--jobs',
      command.length > 20 ? '2' : '1',
    );
    expect([code, output]).toEqual([1, expect.stringMatching(/^xwing-referee: In game 1, with the seed "own:1"/)]);
    expect(output).toMatch(fault);
  });

  it('refuses a module that exports no bot', async () => {
    const { code, output } = await simulate('--bot', `red=${moduleOf('export const bot = 1;')}`);
    expect([code, output]).toEqual([1, expect.stringMatching(/default export of .*bot\.mjs must be a function/)]);
  });
});
