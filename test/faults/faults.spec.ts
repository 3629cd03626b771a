// Two instances on a PostgreSQL of their own, under load. After each fault, `audit` checks that nothing was lost or repeated.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pg from 'pg';
import {
  createDatabase,
  eventually,
  type Player,
  spawnServer,
  type TestDatabase,
  TestSocket,
} from '../support/index.js';
import { facing, nextCommand, pathOf, ROOKIE } from '../support/matches.js';
import { Relay } from '../support/relay.js';
import { Load, newMatch } from './load.js';

let database: TestDatabase, relay: Relay, load: Load, player: Player;
/** The first reaches the database through the relay. */
let instances: Awaited<ReturnType<typeof spawnServer>>[];

const start = (place: number) => spawnServer(place === 0 ? { env: { DATABASE_URL: relay.url } } : database);
const pgCtl = (...args: string[]) => promisify(execFile)(process.env.TEST_PG_CTL!, args);
const closeCodesOn = (place: number) => load.drivers.map(({ followers }) => followers[place]!.closeCodes[0]);

async function sql(text: string, values?: unknown[]) {
  const client = new pg.Client(database.env.DATABASE_URL);
  await client.connect();
  return client.query(text, values).finally(() => client.end());
}

beforeAll(async () => {
  database = await createDatabase();
  relay = await Relay.to(database.env.DATABASE_URL!);
  instances = await Promise.all([start(0), start(1)]);
  player = await instances[1]!.newPlayer();
}, 180_000);

beforeEach(async () => void (load = await Load.start(instances, player)));
afterEach(() => load.disconnect());

afterAll(async () => {
  await Promise.all(instances.map((instance) => instance.kill()));
  relay.close();
  await database.drop();
});

it('loses nothing when an instance is killed', async () => {
  await instances[0]!.kill('SIGKILL');
  await load.advance();
  instances[0] = await start(0);
  await load.advance();
  await load.audit(player);
});

it('finishes its commands on SIGTERM, and closes sockets with 1001', async () => {
  expect(await instances[0]!.kill('SIGTERM')).toBe(0);
  await load.advance();
  expect(new Set(closeCodesOn(0))).toEqual(new Set([1001]));
  instances[0] = await start(0);
  await load.advance();
  await load.audit(player);
  expect(load.refusals).toEqual([]);
});

it.each(['immediate', 'fast'])(
  'keeps its sockets while PostgreSQL is stopped in %s mode and started again',
  async (mode) => {
    await pgCtl('stop', '--mode', mode);
    try {
      await eventually(() => expect(load.refusals).toContain('database-unavailable'));
      for (const instance of instances) {
        await instance.get('/health/ready').expect(503);
        await instance.get('/health/live').expect(200);
      }
    } finally {
      await pgCtl('start');
    }
    await load.advance();
    await load.audit(player);
    // The sockets outlived the database.
    expect(new Set([...closeCodesOn(0), ...closeCodesOn(1)])).toEqual(new Set([undefined]));
  },
);

it('misses no update when its LISTEN connections are dropped again and again', async () => {
  for (let time = 0; time < 3; time++) {
    await eventually(async () => {
      const { rowCount } = await sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name = 'xwing-referee listener'`);
      expect(rowCount).toBeGreaterThan(0);
    });
    await load.advance();
  }
  await load.audit(player);
  expect(load.refusals).toEqual([]);
});

it.each(['drop', 'silence'] as const)(
  'looks up the outcome of a commit whose reply is lost to a %s',
  async (mishap) => {
    await relay.loseNextCommitReply(mishap);
    await load.advance();
    await load.audit(player);
    expect(load.refusals).toEqual([]);
  },
);

it('plays a repeated command once, when the outcome of its commit could not be looked up', async () => {
  await relay.loseNextCommitReply('drop-all');
  await eventually(() => expect(load.refusals).toContain('database-unavailable')).finally(() => relay.mend());
  await load.advance();
  await load.audit(player);
});

it('fails only the one command of a shared transaction that the database refuses', async () => {
  const doomed = await newMatch(player);
  const command = await nextCommand(player, doomed);
  await sql(`ALTER TABLE match_updates ADD CONSTRAINT doomed CHECK (match_id <> '${doomed.id}') NOT VALID`);
  const socket = await TestSocket.watch(player, doomed.id);
  const splits = async () => Number(/\nxwing_split_commits_total (\d+)/.exec((await player.get('/metrics')).text)![1]);
  const before = await splits();
  await eventually(async () => {
    socket.send('command', { match: doomed.id, ...command });
    expect(await splits()).toBeGreaterThan(before + 2);
  });
  await load.advance();
  await load.audit(player);
  expect([socket.all('ack'), socket.versions(), socket.all('error')[0].status]).toEqual([[], [], 500]);
  expect(await player.get(pathOf(doomed)).expect(200)).toEqual(doomed);
  await sql('ALTER TABLE match_updates DROP CONSTRAINT doomed');
});

it('leaves a match as it was after an engine error, and logs what repeats it', async () => {
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me', squad: ROOKIE }));
  const broken = await player
    .post('/v1/matches', { mission: 'dogfight', seats, sandbox: facing('planning') })
    .expect(201);
  const where = `match_id = '${broken.id}' AND version = 0`;
  const record = JSON.parse((await sql(`SELECT snapshot FROM match_updates WHERE ${where}`)).rows[0].snapshot);
  // Only a command reads this, to number the next decision.
  record.state.counters = null;
  await sql(`UPDATE match_updates SET snapshot = $1 WHERE ${where}`, [JSON.stringify(record)]);

  const socket = await TestSocket.watch(player, broken.id);
  const command = await nextCommand(player, broken);
  socket.send('command', { match: broken.id, ...command });
  await socket.until('error', { code: 'engine-error' });
  await load.advance();
  await load.audit(player);
  expect([socket.versions(), await player.get(pathOf(broken)).expect(200)]).toEqual([[], broken]);
  const logged = JSON.parse(/.*the engine failed.*/.exec(instances[1]!.output())![0]);
  expect(logged).toMatchObject({
    matchId: broken.id,
    version: 0,
    request: command,
    err: { stack: expect.any(String) },
  });
});
