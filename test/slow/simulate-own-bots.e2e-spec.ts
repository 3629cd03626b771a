import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/platform/package.js';
import { scratchDirectory } from '../support/database.js';
import { runCommand } from '../support/index.js';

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

it('gives the same results from three jobs as from one, and the example bot beats random play', async () => {
  const bots = ['--bot', `red=${packageFile('examples/bot.ts')}`, '--bot', `blue=${moduleOf(AT_RANDOM)}`];
  const args = [...bots, '--games', '10', '--json'];
  const one = await simulate(...args);
  expect(await simulate('--jobs', '3', ...args)).toEqual(one);
  expect(JSON.parse(one.output).sides[0].wins.games).toBeGreaterThanOrEqual(9);
});

it.each([
  ["({ decision: id, option: 'warp' })", [], /answered .*'warp'.*"warp" is not an option/],
  ['undefined', ['1'], /answered undefined\. A command must be/],
  ['view.nothing.here', ['2'], /threw TypeError/],
])("reports a bot that answers %s, with the game's seed", async (command, jobs, fault) => {
  const bot = moduleOf(`export default async (view, { id }) => ${command};`);
  const { code, output } = await simulate('--bot', `blue=${bot}`, '--games', '2', '--jobs', ...jobs);
  expect([code, output]).toEqual([1, expect.stringMatching(/^xwing-referee: In game 1, with the seed "own:1"/)]);
  expect(output).toMatch(fault);
});

it('refuses a module that exports no bot', async () => {
  const { code, output } = await simulate('--bot', `red=${moduleOf('export const bot = 1;')}`);
  expect([code, output]).toEqual([1, expect.stringMatching(/default export of .*bot\.mjs must be a function/)]);
});
