import { Database } from '../../src/platform/index.js';
import {
  createDatabase,
  describeOnPostgres,
  eventually,
  LONG_TEST_MS,
  type Player,
  spawnServer,
  startTestServer,
  type TestServer,
  TestSocket,
  useServer,
} from '../support/index.js';
import { listenerLost, reconnectListener } from '../support/listener.js';
import { answer, facing, newPlayers, nextCommand, pathOf, playOut, range, startMatch } from '../support/matches.js';

const api = useServer({ LOG_LEVEL: 'silent' });
let red: Player, blue: Player;
beforeEach(async () => void ([red, blue] = await newPlayers(api)));

const planning = () => startMatch(red, blue, { sandbox: facing('planning'), options: { maxRounds: 2 } });
const send = (player, match, command, headers?) => player.post(pathOf(match, '/commands'), command, headers);
const sql = (text: string, values?: unknown[]) => api.app.get(Database).pool.query(text, values);
const sorted = (replies, field) => replies.map(field).sort();

/** `second` is where the second of two rivals sends: the same instance, or another. */
function races(second: () => TestServer) {
  it('takes two dials that are set at the same instant', async () => {
    for (let round = 0; round < 10; round++) {
      const match = await planning();
      const players = [red, blue.at(second())];
      const commands = await Promise.all(players.map((player) => nextCommand(player, match)));
      const replies = await Promise.all(players.map((player, seat) => send(player, match, commands[seat]).expect(200)));
      expect(sorted(replies, ({ version }) => version)).toEqual([2, 3]);
      for (const player of players) {
        expect((await player.get(pathOf(match)).expect(200)).ships).toMatchObject(
          Array(2).fill({ dial: { set: true } }),
        );
      }
    }
  });

  it('takes one of two answers to one decision, and a repeat under one key once', async () => {
    for (let round = 0; round < 10; round++) {
      const match = await planning();
      const twice = (player) => [player, player.at(second())];
      const [{ decision }] = await Promise.all(twice(red).map((player) => nextCommand(player, match)));
      const options = ['1-straight', '2-straight'];
      const replies = await Promise.all(
        twice(red).map((player, n) => send(player, match, { decision, option: options[n] })),
      );
      expect(sorted(replies, ({ status }) => status)).toEqual([200, 409]);
      const { version, ships } = await red.get(pathOf(match)).expect(200);
      expect([version, ships[0].dial.maneuver]).toEqual([
        2,
        options[replies.findIndex(({ status }) => status === 200)],
      ]);

      const command = await nextCommand(blue, match);
      const twins = twice(blue).map((player) => send(player, match, command, { 'idempotency-key': 'k' }).expect(200));
      expect(await Promise.all(twins)).toMatchObject([{ version: 3 }, { version: 3 }]);
    }
  });
}

describe('on one instance', () => {
  races(() => api);

  it('fails alone a command that the database refuses, and shows nobody that move', async () => {
    const matches = await Promise.all(range(1, 8).map(planning));
    const [doomed, commands] = [matches[5], await Promise.all(matches.map((match) => nextCommand(red, match)))];
    await sql(`ALTER TABLE match_updates ADD CONSTRAINT doomed CHECK (match_id <> '${doomed.id}') NOT VALID`);
    const socket = await TestSocket.watch(red, doomed.id);
    matches.forEach(({ id }, n) => socket.send('command', { match: id, ...commands[n] }));
    await socket.until('error', { matchId: doomed.id, status: 500 });
    await eventually(() => expect(socket.all('ack')).toHaveLength(7));
    expect([socket.versions(), await blue.get(pathOf(doomed)).expect(200)]).toEqual([[], doomed]);
    await sql('ALTER TABLE match_updates DROP CONSTRAINT doomed');
    expect((await answer(red, doomed)).version).toBe(2);
  });
});

describeOnPostgres('on two instances', () => {
  let other: TestServer;
  beforeAll(async () => void (other = await startTestServer({}, api.database)));
  afterAll(() => other.close());
  races(() => other);

  it('pushes and shows on each what the other commits', async () => {
    const match = await planning();
    const sockets = [await TestSocket.watch(api, match.id), await TestSocket.watch(other, match.id)];
    const idle = await TestSocket.connect(red.at(other));
    await idle.until('authenticated');
    const { version } = (await playOut([red, blue.at(other)], match)).at(-1);
    for (const socket of sockets) await socket.until('update', { version });
    expect(sockets[0]!.versions()).toEqual(range(2, version));
    expect(sockets[1]!.frames).toEqual(sockets[0]!.frames);
    await idle.until('your-turn', { matchId: match.id });
  });

  it('catches a subscriber up on what was committed while nobody listened', async () => {
    const match = await planning();
    const socket = await TestSocket.watch(other, match.id);
    const commands = [await nextCommand(red, match), await nextCommand(blue, match)];
    await sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND application_name = 'xwing-referee listener'`);
    await listenerLost(other);
    await Promise.all([red, blue].map((player, seat) => send(player, match, commands[seat]).expect(200)));
    for (const instance of [api, other]) await reconnectListener(instance);
    await socket.until('update', { version: 3 });
    expect(socket.versions()).toEqual([2, 3]);
  });

  it('does not let a locked match hold up the others', async () => {
    const [locked, free] = [await planning(), await planning()];
    const holder = await other.app.get(Database).pool.connect();
    await holder.query('BEGIN');
    await holder.query('SELECT FROM matches WHERE id = $1 FOR UPDATE', [locked.id]);
    const waiting = send(red, locked, await nextCommand(red, locked)).expect(200);
    await eventually(async () => expect((await sql('SELECT FROM pg_locks WHERE NOT granted')).rowCount).toBeTruthy());
    await answer(red, free);
    await holder.query('ROLLBACK').finally(() => holder.release());
    expect((await waiting).version).toBe(2);
  });
});

it(
  'plays on from mid-attack after kill -9, keeps its history, and survives an engine error',
  async () => {
    const database = await createDatabase();
    const first = await spawnServer(database);
    const players = await newPlayers(first);
    const finished = await startMatch(...players);
    await players[1].post(pathOf(finished, '/concede')).expect(200);
    const broken = await startMatch(...players, { sandbox: facing('planning') });
    const sandbox = { ...facing('combat', 200), dice: ['focus', 'focus', 'blank', 'blank', 'blank', 'blank'] };
    Object.assign(sandbox.ships[0]!, { tokens: { focus: 1 } });
    const match = await startMatch(...players, { sandbox, options: { maxRounds: 1 } });
    const [attack, key] = [await nextCommand(players[0], match, 'primary:blue-1'), { 'idempotency-key': 'fire' }];
    const acknowledged = await send(players[0], match, attack, key).expect(200);
    expect(acknowledged.match).toMatchObject({ attack: { defenseDice: [] }, pending: [{ kind: 'modify-dice' }] });
    const history = await players[0].all('/v1/matches?player=me');
    await first.kill('SIGKILL');

    // A state that can be read, but in which no further question can be numbered.
    const surgeon = await startTestServer({}, database);
    const where = { matchId_version: { matchId: broken.id, version: 1 } };
    const updates = surgeon.app.get(Database).matchUpdate;
    const record = JSON.parse((await updates.findUniqueOrThrow({ where })).snapshot!);
    record.state.counters = null;
    await updates.update({ where, data: { snapshot: JSON.stringify(record) } });
    await surgeon.close();

    const second = await spawnServer(database);
    const [attacker, defender] = [players[0].at(second), players[1].at(second)];
    expect(await attacker.all('/v1/matches?player=me')).toEqual(history);
    expect(history.map(({ status }) => status)).toEqual(['active', 'active', 'finished']);
    expect(await attacker.get(pathOf(match)).expect(200)).toEqual(acknowledged.match);
    expect(await send(attacker, match, attack, key).expect(200)).toEqual(acknowledged);
    const { match: hit } = await answer(attacker, match, 'focus');
    expect(hit.ships[1].hull).toBe(1);
    await playOut([attacker, defender], hit);
    expect((await second.get(pathOf(match)).expect(200)).status).toBe('finished');

    const socket = await TestSocket.connect(attacker);
    const command = await nextCommand(attacker, broken);
    socket.send('command', { match: broken.id, ...command });
    await socket.until('error', { code: 'engine-error' });
    expect(await defender.get(pathOf(broken)).expect(200)).toEqual(broken);
    const logged = await eventually(() => JSON.parse(/.*the engine failed.*/.exec(second.output())![0]));
    expect(logged).toMatchObject({ matchId: broken.id, version: 1, request: command });
    await second.kill();
    await database.drop();
  },
  LONG_TEST_MS,
);
