import { readFileSync } from 'node:fs';
import { Database } from '../../src/platform/index.js';
import { packageFile } from '../../src/platform/package.js';
import {
  createDatabase,
  describeOnPostgres,
  eventually,
  LONG_TEST_MS,
  type Player,
  spawnServer,
  startTestServer,
  TestSocket,
  useServer,
} from '../support/index.js';
import {
  ACADEMY,
  answer,
  facing,
  newPlayers,
  openMatch,
  pathOf,
  range,
  ROOKIE,
  startMatch,
} from '../support/matches.js';

const api = useServer();
let red: Player, blue: Player;
beforeEach(async () => void ([red, blue] = await newPlayers(api)));

const withSeats = (host, [first, second], fields = {}) =>
  host.post('/v1/matches', {
    mission: 'dogfight',
    options: { maxRounds: 3 },
    seats: [
      { side: 'red', controller: first, ...(first !== 'open' && { squad: ROOKIE }) },
      { side: 'blue', controller: second, ...(second !== 'open' && { squad: ACADEMY }) },
    ],
    ...fields,
  });
const until = (client, match, fields, withinMs?) =>
  eventually(async () => {
    const now = await client.get(pathOf(match)).expect(200);
    expect(now).toMatchObject(fields);
    return now;
  }, withinMs);
/** Lets each deadline pass in turn, until the match is finished. */
const runOut = (client, match) =>
  eventually(async () => {
    const now = await client.get(pathOf(match)).expect(200);
    const next = Math.min(...now.deadlines.map(({ at }) => Date.parse(at)));
    if (now.deadlines.length > 0 && next > api.clock.now()) await api.clock.advance(next - api.clock.now());
    expect(now.status).toBe('finished');
    return now;
  });
const exported = async (client, match) => (await client.get(pathOf(match, '/export')).expect(200)).updates;
const clocked = (seconds, onTimeout?, fields = {}) =>
  startMatch(red, blue, {
    sandbox: facing('planning'),
    options: { maxRounds: 1 },
    clock: { seconds, onTimeout },
    ...fields,
  });

describe('the bot', () => {
  it('plays a seat against a person, who sees its moves and not its dial', async () => {
    const match = await withSeats(red, ['me', 'bot'], { sandbox: facing('planning') }).expect(201);
    expect(match.seats[1]).toMatchObject({ controller: 'bot', player: null, faction: 'imperial' });
    const planned = await until(red, match, { waitingFor: [0] });
    expect(planned.ships[1].dial).toEqual({ set: true, revealed: false });

    const socket = await TestSocket.watch(red, match.id);
    const { version } = await eventually(async () => {
      let now = await red.get(pathOf(match)).expect(200);
      while (now.pending.length > 0) now = (await answer(red, match)).match;
      expect(now.status).toBe('finished');
      return now;
    });
    await socket.until('update', { version });
    expect(socket.versions()).toEqual(range(planned.version + 1, version));
    const commands = (await exported(red, match)).slice(1);
    expect(new Set(commands.map(({ playerId, action }) => `${action.seat} ${action.by} ${playerId}`))).toEqual(
      new Set([`0 undefined ${red.id}`, '1 bot null']),
    );
  });

  it('waits for the last seat, and then plays', async () => {
    const match = await withSeats(red, ['bot', 'open'], { sandbox: facing('planning') }).expect(201);
    expect(match).toMatchObject({ status: 'open', seats: [{ squads: [] }, {}] });
    await blue.post(pathOf(match, '/join'), { squad: ACADEMY }).expect(200);
    await until(blue, match, { waitingFor: [1] });
  });

  it('plays the same game from the same sandbox seed', async () => {
    const play = async () => {
      const match = await withSeats(red, ['bot', 'bot'], { sandbox: { seed: 'again' } }).expect(201);
      await until(api, match, { status: 'finished' });
      return (await exported(red, match)).map(({ action }) => action);
    };
    expect(await play()).toEqual(await play());
  });

  it(
    'at hard, plays an uploaded scenario the same from the same seed, and not as standard does',
    async () => {
      const document = JSON.parse(readFileSync(packageFile('examples/scenarios/satellite-smashers.json'), 'utf8'));
      const { id: mission, sides } = await red.post('/v1/missions', document).expect(201);
      const play = async (level) => {
        const seats = sides.map(({ id: side }) => ({ side, controller: 'bot', level }));
        const fields = { mission, seats, options: { maxRounds: 2 }, sandbox: { seed: 'again' } };
        const match = await red.post('/v1/matches', fields).expect(201);
        await until(api, match, { status: 'finished' }, LONG_TEST_MS);
        return (await exported(red, match)).map(({ action }) => action);
      };
      const hard = await play('hard');
      expect(await play('hard')).toEqual(hard);
      expect(await play('standard')).not.toEqual(hard);
    },
    LONG_TEST_MS,
  );

  it('plays a mission against itself', async () => {
    const seats = ['rebel', 'imperial'].map((side) => ({ side, controller: 'bot' }));
    const match = await red.post('/v1/matches', { mission: 'political-escort', seats }).expect(201);
    await until(api, match, { status: 'finished', result: { reason: 'objective' } });
  });
});

describe('a clock', () => {
  it("shows each awaited seat's deadline, which only its own answers put back", async () => {
    const match = await clocked(86_400);
    const at = new Date(Date.parse(match.startedAt) + 86_400_000).toISOString();
    expect(match).toMatchObject({ clock: { seconds: 86_400, onTimeout: 'default' } });
    expect(match.deadlines).toEqual([0, 1].map((seat) => ({ seat, at })));
    await api.clock.advance(1_000);
    const { deadlines } = (await answer(red, match)).match;
    expect([deadlines[0].at > at, deadlines[1].at]).toEqual([true, at]);
    expect((await answer(red, match, 'confirm')).match.deadlines).toEqual([{ seat: 1, at }]);
    expect((await api.get(`/v1/matches?player=${red.id}`).expect(200)).items[0].deadlines).toEqual([{ seat: 1, at }]);
    expect((await api.get(pathOf(match, '?version=1')).expect(200)).deadlines).toEqual(match.deadlines);
    expect((await red.post(pathOf(match, '/concede')).expect(200)).deadlines).toEqual([]);
  });

  it('gives no more time for changing dials', async () => {
    const match = await clocked(600);
    const { deadlines } = (await answer(red, match)).match;
    for (const option of ['change:red-1', '2-straight', 'change:red-1', '3-straight']) {
      await api.clock.advance(1_000);
      expect((await answer(red, match, option)).match.deadlines).toEqual(deadlines);
    }
  });

  it("plays defaults to the end, and waits only once for a seat's dials", async () => {
    const match = await clocked(60, 'default');
    const { version } = await runOut(api, match);
    const updates = await exported(red, match);
    expect(updates.slice(2).map(({ action, events }) => [action.by, events[0].type])).toEqual(
      Array(version - 1).fill(['clock', 'clock-expired']),
    );
    const withOneDial = await api.get(pathOf(match, '?version=2')).expect(200);
    expect(withOneDial.deadlines).toEqual(match.deadlines);
    expect(updates[2].createdAt >= match.deadlines[0].at).toBe(true);
  });

  it('makes the late seat forfeit', async () => {
    const match = await clocked(1, 'forfeit', { sandbox: facing('combat', 200) });
    await api.clock.advance(999);
    expect((await api.get(pathOf(match)).expect(200)).version).toBe(match.version);
    await api.clock.advance(250);
    const { seats } = await until(api, match, { result: { winners: ['blue'], reason: 'concession' } });
    expect(seats.map(({ conceded }) => conceded)).toEqual([true, false]);
    expect((await exported(red, match)).at(-1).action).toEqual({ type: 'concede', seat: 0, by: 'clock' });
  });

  it('that ran out first counts first, when two are found late', async () => {
    const match = await clocked(600, 'forfeit');
    await api.clock.advance(1_000);
    await answer(red, match);
    await api.clock.advance(3_600_000);
    await until(api, match, { status: 'finished' });
    expect((await exported(red, match)).at(-1).action).toMatchObject({ type: 'concede', seat: 1 });
  });

  it('hands the late seat to the bot, and its player may still watch', async () => {
    const match = await clocked(60, 'bot', { visibility: 'private' });
    const { seats } = await runOut(blue, match);
    expect(seats[1]).toMatchObject({ controller: 'bot', player: null, replaced: { id: blue.id } });
    const takeOvers = (await exported(blue, match)).filter(({ action }) => action.type === 'take-over');
    expect(takeOvers.map(({ action }) => action.seat)).toEqual([0, 1]);
  });

  it('counts a seat that was left to the bot as a loss', async () => {
    const match = await startMatch(red, blue, { options: { maxRounds: 1 }, clock: { seconds: 60, onTimeout: 'bot' } });
    await runOut(api, match);
    expect(await blue.get('/v1/players/me/stats').expect(200)).toMatchObject({ wins: 0, draws: 0, losses: 1 });
  });
});

it('cancels an open match that nobody joins in time, and no match that has started', async () => {
  const lasting = await openMatch(red);
  expect(Date.parse(lasting.expiresAt) - Date.parse(lasting.createdAt)).toBe(7 * 86_400_000);
  const started = await withSeats(red, ['me', 'me'], { expiresIn: 1 }).expect(201);
  const brief = await openMatch(red, { expiresIn: 1 });
  await api.clock.advance(1_000);
  await until(api, brief, { status: 'cancelled', expiresAt: null });
  expect((await api.all(pathOf(brief, '/updates')))[1].events).toMatchObject([{ reason: 'expired' }]);
  await blue.post(pathOf(brief, '/join')).expect(409, 'match-not-open');
  expect([await red.get(pathOf(lasting)).expect(200), await red.get(pathOf(started)).expect(200)]).toEqual([
    lasting,
    started,
  ]);
});

it(
  "goes on with a bot's turns and fires a deadline once after kill -9",
  async () => {
    const database = await createDatabase();
    const first = await spawnServer(database);
    const host = await first.newPlayer();
    // The first answer of each kind takes a while to check against the contract.
    await openMatch(host);
    const timed = await withSeats(host, ['me', 'me'], { clock: { seconds: 3_600, onTimeout: 'forfeit' } }).expect(201);
    const bots = await withSeats(host, ['bot', 'bot'], { options: { maxRounds: 8 } }).expect(201);
    await first.kill('SIGKILL');
    const killedAt = new Date().toISOString();

    const second = await startTestServer({}, database);
    // The dead instance's lease on the bots' match has to end.
    await second.clock.advance(5_000);
    expect((await until(second, bots, { status: 'finished' })).finishedAt > killedAt).toBe(true);
    await second.clock.advance(3_600_000);
    expect((await until(second, timed, { status: 'finished', version: 1 })).finishedAt > killedAt).toBe(true);
    await second.close();
    await database.drop();
  },
  LONG_TEST_MS,
);

describeOnPostgres('on two instances', () => {
  it('makes each change once, also when both think that it is theirs', async () => {
    const other = await startTestServer({}, api.database, api.clock);
    const timed = await Promise.all(range(1, 10).map(() => clocked(1, 'forfeit')));
    const bots = await withSeats(red, ['bot', 'bot']).expect(201);
    const socket = await TestSocket.watch(other, bots.id, { after: -1 });
    const { version } = await eventually(async () => {
      await api.app.get(Database).match.update({ where: { id: bots.id }, data: { dueAt: new Date(0) } });
      await api.clock.advance(250);
      const now = await other.get(pathOf(bots)).expect(200);
      expect(now.status).toBe('finished');
      return now;
    });
    await socket.until('update', { version });
    expect(socket.versions()).toEqual(range(0, version));
    const decisions = (await exported(red, bots)).slice(1).map(({ action }) => action.decision);
    expect(new Set(decisions).size).toBe(version);
    await api.clock.advance(1_000);
    for (const match of timed) await until(other, match, { status: 'finished', version: 2 });
    await other.close();
  });
});
