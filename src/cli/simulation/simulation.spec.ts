import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartupError } from '../../platform/startup-error.js';
import { progressBar } from './progress.js';
import { readRequest } from './request.js';
import { shareOf, summarise } from './summary.js';

const folder = mkdtempSync(join(tmpdir(), 'simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const squadOf = (faction, ...names) => ({ faction, pilots: names.map((name) => ({ name })) });
const LUKE = JSON.stringify(squadOf('rebel', 'lukeskywalker'));

describe('the command line', () => {
  it.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${LUKE}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${LUKE}`, 'utf16le')],
    ['UTF-16BE without a mark', Buffer.from(LUKE, 'utf16le').swap16()],
  ])('reads a squad in %s', async (_, bytes) => {
    const { sides } = await readRequest(['dogfight', '--squad', `blue=${file('a=b.json', bytes)}`]);
    expect(sides[1]).toEqual({ id: 'blue', variant: 'built', points: 28 });
  });

  it('reads options and variants, and lets a squad imply the variant', async () => {
    const trench = ['--option', 'turret={"hull":2}', '--option=clock=from-start', '--variant', 'rebel=preset-falcon'];
    const { setup, sides } = await readRequest(['trench-run-extended', ...trench]);
    expect(setup.options).toMatchObject({ turret: { attack: 3, hull: 2 }, clock: 'from-start' });
    expect(sides[0]?.variant).toBe('preset-falcon');
    const escort = await readRequest(['political-escort', '--squad', `rebel=${file('luke.json', LUKE)}`]);
    expect(escort.sides.map(({ variant }) => variant)).toEqual(['built', 'built']);
  });

  it.each([
    ['', /^Name a mission.*dogfight/],
    ['dogfight --jobs 0', /--jobs takes a whole number from 1 to 64/],
    ['dogfight --level red=expert', /--level takes one of easy, standard, hard, not "expert"/],
    ['dogfight --bot green=bot.js', /no side "green"/],
    ['dogfight --bot red=bot.js --level red=hard', /--bot or --level, not both/],
    ['dogfite', /no mission "dogfite"/],
    ['dogfight raid', /one mission.*"raid"/],
    ['dogfight --gmes 3', /Unknown option '--gmes'/],
    ['dogfight --games', /--games/],
    ['dogfight --games 0', /from 1 to 100000, not "0"/],
    ['dogfight --games 2.5', /not "2.5"/],
    ['dogfight --squad luke.json', /SIDE=FILE/],
    ['dogfight --squad green=luke.json', /no side "green"; it has red, blue/],
    ['dogfight --squad red=nowhere.json', /^Cannot read nowhere.json/],
    ['dogfight --variant red=preset', /no variant "preset"/],
    ['dogfight --option maxRounds=0', /maxRounds must be a whole number/],
    ['dogfight --option __proto__=1', /no option "__proto__"/],
    ['dogfight --option maxRounds=3 --option maxRounds=4', /twice for "maxRounds"/],
    ['dogfight --option a\nb=1', /no option "a b"/],
  ])('refuses %j in one line', async (line, message) => {
    const error = await readRequest(line.split(' ').filter(Boolean)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('\n');
  });

  it.each([
    ['{"faction": "rebel",', /bad.json: The JSON is broken at line 1/],
    [Buffer.from([0x7b, 0xff, 0x7d]), /bad.json: The file is not valid UTF-8/],
    ['[]', /bad.json: .*must be an object/],
    [JSON.stringify(squadOf('rebel', 'lukeskywalker', 'lukeskywalker')), /force of red is illegal: .*Luke Skywalker/],
  ])('refuses the squad file %s', async (content, message) => {
    await expect(readRequest(['dogfight', '--squad', `red=${file('bad.json', content)}`])).rejects.toThrow(message);
  });

  it('refuses a scenario that has a key twice', async () => {
    const twice = file('twice.json', '{"rules": {"a": {"text": "A."},\n"b": {"text": "B."},\n"a": {}}}');
    await expect(readRequest([twice])).rejects.toThrow('twice.json: rules.a is written twice, on lines 1 and 3.');
  });
});

describe('the summary', () => {
  it.each([
    [81, 263, [0.2553, 0.3662]],
    [0, 20, [0, 0.1611]],
    [29, 29, [0.883, 1]],
  ])('gives %i of %i its Wilson interval', (wins, games, interval) => {
    expect(shareOf(wins, games).interval).toEqual(interval);
  });

  it('counts wins, draws, rounds and endings', () => {
    const won = { winners: ['red'], reason: 'destruction' };
    const summary = summarise(
      { mission: 'dogfight', seed: 's', seats: ['red', 'blue'] },
      ['red', 'blue'].map((id) => ({ id, variant: 'built', points: 100 })),
      [
        { winners: [], reason: 'round-limit', rounds: 50, flewOff: [] },
        { ...won, rounds: 9, flewOff: ['blue'] },
        { ...won, rounds: 5, flewOff: [] },
        { ...won, rounds: 10, flewOff: [] },
      ],
    );
    expect(summary).toMatchObject({
      sides: [
        { wins: { games: 3, rate: 0.75 }, flewOff: 0 },
        { wins: { games: 0 }, flewOff: 1 },
      ],
      draws: { games: 1 },
      rounds: { mean: 18.5, median: 9.5, min: 5, max: 50 },
      endings: [
        { ...won, games: 3 },
        { reason: 'round-limit', games: 1 },
      ],
    });
  });
});

it('draws progress only on a terminal', () => {
  const drawn = (isTTY) => {
    let text = '';
    progressBar(4, { isTTY, write: (chunk) => Boolean((text += chunk)) }).show(2);
    return text;
  };
  expect([drawn(true), drawn(false)]).toEqual([expect.stringMatching(/\[#{15}-{15}\] 2\/4/), '']);
});
