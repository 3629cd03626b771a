import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDirectory } from './support/database.js';
import { eventually, LONG_TEST_MS, type Player, runCommand, useServer } from './support/index.js';
import { answer, facing, newPlayers, pathOf, playOut, range, startMatch } from './support/matches.js';

const api = useServer();
let red: Player, blue: Player;
beforeEach(async () => void ([red, blue] = await newPlayers(api)));

/** The X-wing rolls hit, crit, blank; the TIE evades one, then misses. */
async function exchange(fields = {}) {
  const dice = ['hit', 'crit', 'blank', 'evade', 'blank', 'focus', 'focus', 'blank', 'evade', 'evade'];
  const sandbox = { ...facing('combat', 200), dice, damageCards: ['thrust-control-fire'] };
  const match = await startMatch(red, blue, { sandbox, options: { maxRounds: 1 }, ...fields });
  await answer(red, match, 'primary:blue-1');
  return (await answer(blue, match, 'primary:red-1')).match;
}

/** The export of a match with a secret seed. Four rounds of it roll about a hundred dice. */
async function foughtByBots() {
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'bot' }));
  const match = await red.post('/v1/matches', { mission: 'dogfight', seats, options: { maxRounds: 4 } }).expect(201);
  return eventually(() => api.get(pathOf(match, '/export')).expect(200), LONG_TEST_MS);
}

describe('statistics', () => {
  it("give a match's attacks, damage and dice, at any version", async () => {
    const match = await exchange();
    const { sides, ships } = await api.get(pathOf(match, '/stats')).expect(200);
    expect(sides[0]).toEqual({
      side: 'red',
      ...{ attacks: 1, attacksHit: 1, damageDealt: 1, damageSuffered: 0 },
      attackDice: {
        rolled: 3,
        results: { hit: 1, crit: 1, focus: 0, blank: 1 },
        expected: { hit: 1.125, crit: 0.375, focus: 0.75, blank: 0.75 },
      },
      defenseDice: {
        rolled: 2,
        results: { evade: 2, focus: 0, blank: 0 },
        expected: { evade: 0.75, focus: 0.5, blank: 0.75 },
      },
    });
    expect(ships[1]).toMatchObject({ ship: 'blue-1', attacks: 1, attacksHit: 0, damageDealt: 0, damageSuffered: 1 });
    expect((await api.get(pathOf(match, '/stats?version=1')).expect(200)).sides[0].attacks).toBe(0);
    await api.get(pathOf(await exchange({ visibility: 'private' }), '/stats')).expect(404);
  });

  it("keep a destroyed piece's figures in its side's", async () => {
    const sandbox = {
      phase: 'combat',
      ships: [{ id: 'first-order-1', pose: { x: 450, y: 560, heading: 180 } }],
      pieces: [{ id: 'mine-1', kind: 'mine', pose: { x: 450, y: 460, heading: 0 } }],
      dice: ['crit', 'crit', 'blank'],
    };
    const seats = ['resistance', 'first-order'].map((side) => ({ side, controller: 'me' }));
    const match = await red.post('/v1/matches', { mission: 'ambush', seats, sandbox }).expect(201);
    const { match: after } = await answer(red, match, 'primary:mine-1');
    const { sides } = await api.get(pathOf(match, '/stats')).expect(200);
    expect(after.pieces.map(({ id }) => id)).not.toContain('mine-1');
    expect([sides[0].damageSuffered, sides[1].damageDealt]).toEqual([2, 2]);
  });

  it("give a mission's win rates, from public matches that are no sandbox or game against oneself", async () => {
    const mission = 'asteroid-run';
    const stats = (query = '') => api.get(`/v1/missions/${mission}/stats${query}`).expect(200);
    const play = async (controller: string, loser: Player, fields = {}) => {
      const seats = [
        { side: 'rebel', controller: 'me' },
        { side: 'imperial', controller },
      ];
      const match = await red.post('/v1/matches', { mission, seats, ...fields }).expect(201);
      if (controller === 'open') await blue.post(pathOf(match, '/join'), { inviteCode: match.inviteCode }).expect(200);
      await loser.post(pathOf(match, '/concede')).expect(200);
    };
    expect(await stats()).toMatchObject({ matches: 0, sides: [{ winRate: null }, { winRate: null }] });
    for (const loser of [blue, blue, blue, red]) await play('open', loser);
    await play('bot', red);
    await play('me', red);
    await play('open', red, { visibility: 'private' });
    await play('open', red, { sandbox: {} });
    expect(await stats('?playedBy=people')).toEqual({
      mission,
      matches: 4,
      sides: [
        { side: 'rebel', wins: 3, losses: 1, draws: 0, winRate: 0.75 },
        { side: 'imperial', wins: 1, losses: 3, draws: 0, winRate: 0.25 },
      ],
    });
    expect(await stats()).toMatchObject({ matches: 5, sides: [{ winRate: 0.6 }, { winRate: 0.4 }] });
    await api.get('/v1/missions/picnic/stats').expect(404);
  });
});

describe('a fork', () => {
  const table = ({ round, phase, ships, pieces, attack, waitingFor, result }) => ({
    round,
    phase,
    ships,
    pieces,
    attack,
    waitingFor,
    result,
  });

  it('goes on from any version, and leaves the original as it was', async () => {
    const start = await startMatch(red, blue, { sandbox: facing('planning', 300), options: { maxRounds: 1 } });
    const { version: last } = (await playOut([red, blue], start)).at(-1);
    const original = await api.get(pathOf(start, '/export')).expect(200);
    const stranger = await api.newPlayer();
    for (const version of range(0, last)) {
      const fork = await stranger.post(pathOf(start, '/fork'), { version }).expect(201);
      const from = Math.max(version, 1);
      expect(fork).toMatchObject({ version: 0, sandbox: true, forkOf: { matchId: start.id, version: from } });
      expect(fork.seedHash).not.toBe(start.seedHash);
      expect(table(await api.get(pathOf(fork)).expect(200))).toEqual(
        table(await api.get(pathOf(start, `?version=${from}`)).expect(200)),
      );
      await playOut([stranger, stranger], fork);
      expect((await api.get(pathOf(fork)).expect(200)).status).toBe('finished');
    }
    expect(await api.get(pathOf(start, '/export')).expect(200)).toEqual(original);
  });

  it('seats others and the bot, and keeps a private match private', async () => {
    const match = await exchange({ visibility: 'private' });
    await (await api.newPlayer()).post(pathOf(match, '/fork')).expect(404);
    const seats = [{ controller: 'bot' }, { controller: 'open' }];
    const fork = await red.post(pathOf(match, '/fork'), { version: 1, seats }).expect(201);
    expect(fork).toMatchObject({ status: 'open', visibility: 'private' });
    const { inviteCode } = fork;
    await blue.post(pathOf(fork, '/join'), { inviteCode, squad: {} }).expect(422, 'illegal-seats');
    expect(await blue.post(pathOf(fork, '/join'), { inviteCode }).expect(200)).toMatchObject({
      phase: 'combat',
      waitingFor: [0],
    });
    await eventually(async () => expect((await blue.get(pathOf(fork, '/stats')).expect(200)).sides[0].attacks).toBe(1));
  });

  it('is refused with its cause', async () => {
    await red.post(pathOf(await startMatch(red, blue), '/fork')).expect(409, 'match-not-finished');
    const path = pathOf(await exchange(), '/fork');
    await red.post(path, { version: 99 }).expect(404, 'unknown-version');
    await red.post(path, { seats: [{ controller: 'me' }] }).expect(422, 'illegal-seats');
    const twice = () => red.post(path, {}, { 'idempotency-key': 'k' }).expect(201);
    expect(await twice()).toMatchObject({ id: (await twice()).id, status: 'active', forkOf: { version: 2 } });
  });
});

describe('xwing-referee verify', () => {
  async function verify(contents: unknown, ...flags: string[]) {
    const file = join(scratchDirectory(), 'match.json');
    writeFileSync(file, Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
    const command = runCommand(['verify', file, ...flags]);
    return [await command.exited, command.output()];
  }

  it(
    'confirms an honest match, and finds a changed die, seed or log',
    async () => {
      const honest = await foughtByBots();
      const byUrl = runCommand(['verify', `${api.url}${pathOf(honest.match, '/export')}`, '--hash', honest.seedHash]);
      expect([await byUrl.exited, byUrl.output()]).toEqual([0, expect.stringMatching(/^Verified: all \d\d+ dice/)]);
      expect((await verify(Buffer.from(`\ufeff${JSON.stringify(honest)}`, 'utf16le')))[0]).toBe(0);

      const loaded = structuredClone(honest);
      const roll = loaded.updates
        .flatMap(({ events }) => events)
        .findLast(({ type, results }) => type === 'dice-rolled' && results.length > 0);
      roll.results[0] = roll.results[0] === 'blank' ? 'focus' : 'blank';
      expect(await verify(loaded)).toEqual([1, expect.stringMatching(/Die \d+, in version \d+, shows/)]);
      expect(await verify({ ...honest, seed: 'other' })).toEqual([1, expect.stringContaining('not its seedHash')]);
      expect(await verify(honest, '--hash', 'ab')).toEqual([1, expect.stringContaining('not the one announced')]);
      const cut = { ...honest, updates: honest.updates.slice(0, -1) };
      expect(await verify(cut)).toEqual([1, expect.stringContaining('do not run from version 0')]);
    },
    LONG_TEST_MS,
  );

  it(
    "tells a sandbox's stated dice apart, and names what is wrong with any other file",
    async () => {
      const [status, output] = await verify(await api.get(pathOf(await exchange(), '/export')).expect(200), '--json');
      expect([status, JSON.parse(output as string)]).toMatchObject([
        0,
        { dice: 0, stated: 10, sandbox: true, faults: [] },
      ]);
      expect(await verify({ id: 'x' })).toEqual([1, expect.stringContaining('not a match export: it has no seed')]);
      expect(await verify(Buffer.from('{'))).toEqual([1, expect.stringContaining('it is not JSON')]);
      expect(await verify({}, '--fast')).toEqual([1, expect.stringContaining("Unknown option '--fast'")]);
    },
    LONG_TEST_MS,
  );
});
