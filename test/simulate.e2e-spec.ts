import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDirectory } from './support/database.js';
import { LONG_TEST_MS, runCommand } from './support/index.js';

async function simulate(...args: string[]) {
  const command = runCommand(['simulate', ...args]);
  return { code: await command.exited, output: command.output() };
}

function file(document: unknown) {
  const path = join(scratchDirectory(), 'force.json');
  writeFileSync(path, JSON.stringify(document));
  return path;
}

it(
  'plays the same games for a seed, as text and as JSON',
  async () => {
    const args = ['ambush', '--games', '3', '--seed', 'one'];
    const [text, json] = await Promise.all([simulate(...args), simulate(...args, '--json')]);
    const { games, sides, draws, rounds } = JSON.parse(json.output);
    expect([games, sides[0].wins.games + sides[1].wins.games + draws.games]).toEqual([3, 3]);
    expect(text).toEqual({ code: 0, output: expect.stringContaining(`from ${rounds.min} to ${rounds.max}`) });
    expect(text.output).toMatch(new RegExp(`^resistance +preset, 24 points +${sides[0].wins.games} `, 'm'));
  },
  LONG_TEST_MS,
);

it(
  'takes a force with marks, refuses one that is misspelt, and has its own help',
  async () => {
    const xws = { faction: 'rebel', pilots: [{ name: 'lukeskywalker' }] };
    const run = (squad: object) =>
      simulate('preystalker', '--games=1', '--force', `rebel=${file({ squads: [{ xws, ...squad }] })}`);
    expect(await Promise.all([run({ marks: { bounty: 0 } }), run({ mark: 'bounty' }), simulate('--help')])).toEqual([
      { code: 0, output: expect.stringContaining('built, 56 points') },
      { code: 1, output: expect.stringMatching(/^xwing-referee: .*force\.json: .*squads\[0\]\.mark.*\n$/) },
      { code: 0, output: expect.stringMatching(/^Usage: xwing-referee simulate/) },
    ]);
  },
  LONG_TEST_MS,
);

it(
  "plays a scenario's file, draws its set-up, and lists all the faults of another",
  async () => {
    const duel = {
      format: 1,
      name: 'A <duel>',
      sides: { red: {}, blue: {}, green: { optional: true } },
      squad: { points: 25 },
      end: { rounds: 1 },
    };
    const picture = join(scratchDirectory(), 'set-up.svg');
    const loop = {
      text: 'Again.',
      when: 'is-placed',
      do: [{ remove: 'this-ship' }, { deploy: 'this-ship', random: true }],
    };
    const [played, refused, stopped] = await Promise.all([
      simulate(file(duel), '--games=2', '--seats', 'green=0', '--svg', picture, '--json'),
      simulate(file({ ...duel, squad: { pionts: 25 }, initiative: 'blu' })),
      simulate(file({ ...duel, rules: { loop } }), '--games=1'),
    ]);
    expect(stopped.output).toMatch(/scenario-fault: The scenario .* in its rule "loop"/);
    expect(JSON.parse(played.output)).toMatchObject({ games: 2, sides: [{ id: 'red' }, { id: 'blue' }] });
    expect(readFileSync(picture, 'utf8')).toMatch(/^<svg.*A &#60;duel&#62;/s);
    expect(refused).toEqual({
      code: 1,
      output: expect.stringMatching(/2 faults.\n +\/squad\/pionts: .*"points"\?\n +\/initiative: .*"blue"\?\n$/),
    });
  },
  LONG_TEST_MS,
);
