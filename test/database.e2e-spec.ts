import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { migrate } from '../src/platform/database/migrate.js';
import { Database, fingerprint, Idempotency, Notifications, Problem } from '../src/platform/index.js';
import { TokensService } from '../src/players/tokens.service.js';
import { scratchDirectory } from './support/database.js';
import {
  administer,
  createDatabase,
  describeOnPostgres,
  eventually,
  onPostgres,
  startTestServer,
  useServer,
  type TestServer,
} from './support/index.js';
import { listenerLost, reconnectListener } from './support/listener.js';

const api = useServer();
const database = () => api.app.get(Database);

describe('an idempotency key', () => {
  /** A change that can be counted: it gives the player one more token. */
  async function setUp() {
    const { id: playerId } = await api.newPlayer();
    const request = { playerId, path: '/v1/things', key: 'k', fingerprint: fingerprint({ a: 1, b: [2] }) };
    const change = async (transaction) =>
      (await transaction.token.create({ data: { playerId, hash: randomUUID() } })).id;
    return {
      change,
      once: (changes = {}, work = change) => api.app.get(Idempotency).once({ ...request, ...changes }, work),
      made: async () => (await database().token.count({ where: { playerId } })) - 1,
    };
  }

  it('makes one change for requests that race, and gives them one answer', async () => {
    const { once, made } = await setUp();
    const answers = await Promise.all(Array.from({ length: 12 }, () => once()));
    expect(new Set(answers).size).toBe(1);
    expect(await made()).toBe(1);
  });

  it('knows its request in any key order, and refuses another', async () => {
    const { once } = await setUp();
    const first = await once();
    expect(await once({ fingerprint: fingerprint({ b: [2], a: 1 }) })).toBe(first);
    await expect(once({ fingerprint: fingerprint({ a: 1, b: [3] }) })).rejects.toMatchObject({ status: 422 });
  });

  it('belongs to one player and one path', async () => {
    const { once, made } = await setUp();
    await once();
    await once({ path: '/v1/others' });
    await once({ playerId: (await api.newPlayer()).id });
    expect(await made()).toBe(3);
  });

  it('is not spent by a refusal, which changes nothing', async () => {
    const { once, made, change } = await setUp();
    const refused = once({}, async (transaction) => {
      await change(transaction);
      throw new Problem(409, 'too-early', 'Not yet.');
    });
    await expect(refused).rejects.toMatchObject({ code: 'too-early' });
    expect(await made()).toBe(0);
    await once({ fingerprint: fingerprint('corrected') });
    expect(await made()).toBe(1);
  });

  it.each([
    [23, 1],
    [25, 2],
  ])('that is %d hours old leaves %d changes after a repeat', async (hours, changes) => {
    const { once, made } = await setUp();
    await once();
    await api.clock.advance(hours * 3_600_000);
    await once();
    expect(await made()).toBe(changes);
  });
});

it('notifies of what commits and of nothing else, also after a failed query', async () => {
  const heard: string[] = [];
  for (const id of ['rolled-back', 'committed']) api.app.get(TokensService).watch(id, () => heard.push(id));
  const publish = (id, transaction?) => api.app.get(Notifications).publish('token_revoked', id, transaction);

  await expect(database().pool.query('SELECT 1 / 0')).rejects.toThrow('division by zero');
  const doomed = database().$transaction(async (transaction) => {
    await publish('rolled-back', transaction);
    throw new Error('never mind');
  });
  await expect(doomed).rejects.toThrow('never mind');
  await publish('committed');
  await eventually(() => expect(heard).toEqual(['committed']));
});

(onPostgres ? it.skip : it)('vacuums the embedded database every five minutes', async () => {
  await api.newPlayer();
  await api.clock.advance(5 * 60_000);
  const { rows } = await database().pool.query(`SELECT reltuples FROM pg_class WHERE relname = 'players'`);
  expect(rows).toEqual([{ reltuples: await database().player.count() }]);
});

it('applies a migration once and whole, and refuses one that was edited since', async () => {
  const directory = scratchDirectory();
  const run = (sql: string) => {
    mkdirSync(join(directory, '1_wings'), { recursive: true });
    writeFileSync(join(directory, '1_wings/migration.sql'), sql);
    return migrate(database().pool, directory);
  };
  await expect(run('CREATE TABLE wings (id int); SELECT 1 / 0;')).rejects.toThrow('1_wings failed');
  expect(await run('CREATE TABLE wings (id int);')).toEqual(['1_wings']);
  expect(await run('CREATE TABLE wings (id int);')).toEqual([]);
  await expect(run('CREATE TABLE wings (id text);')).rejects.toThrow('1_wings has changed');
});

describeOnPostgres('two instances on one PostgreSQL', () => {
  let one: TestServer;
  let two: TestServer;
  let name: string;
  const endConnections = (application: string) =>
    administer(
      'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1 AND application_name LIKE $2',
      [name, application],
    );

  beforeAll(async () => {
    const shared = await createDatabase();
    name = new URL(shared.env.DATABASE_URL!).pathname.slice(1);
    await administer(`ALTER DATABASE ${name} SET TimeZone = 'Asia/Tokyo'`);
    // At the same instant, so that both try to migrate.
    [one, two] = await Promise.all([startTestServer({}, shared), startTestServer({}, shared)]);
  });

  afterAll(async () => {
    await Promise.all([one.close(), two.close()]);
    await one.database.drop();
  });

  /** A player whose token the second instance has cached and is watching. */
  async function watchedPlayer() {
    const player = await one.newPlayer();
    const { tokenId } = await two.app.get(TokensService).authenticate(player.token);
    const revoked = new Promise<void>((resolve) => two.app.get(TokensService).watch(tokenId, resolve));
    return { player, tokenId, revoked };
  }

  it("store true times, whatever the database's time zone", async () => {
    const { id } = await one.newPlayer();
    const client = new pg.Client(one.database.env.DATABASE_URL);
    await client.connect();
    const { rows } = await client
      .query('SELECT created_at FROM players WHERE id = $1', [id])
      .finally(() => client.end());
    expect(Math.abs(rows[0].created_at - Date.now())).toBeLessThan(60_000);
  });

  it('both drop a token that one revokes', async () => {
    const { player, tokenId, revoked } = await watchedPlayer();
    await player.delete(`/v1/tokens/${tokenId}`).expect(204);
    await revoked;
    await player.at(two).get('/v1/players/me').expect(401);
  });

  it('catch up on a revocation that they did not hear', async () => {
    const { player, tokenId, revoked } = await watchedPlayer();
    await one.app.get(Database).token.delete({ where: { id: tokenId } });
    await player.at(two).get('/v1/players/me').expect(200);
    await endConnections('% listener');
    for (const instance of [one, two]) await reconnectListener(instance);
    await revoked;
    await player.at(two).get('/v1/players/me').expect(401);
  });

  it('answer 503 while the database is away, and recover by themselves', async () => {
    const player = await one.newPlayer();
    await administer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await endConnections('%');
    await listenerLost(one);
    await eventually(() => one.get('/health/ready').expect(503, 'database-unavailable'));
    await one.get('/health/live').expect(200);
    await one.post('/v1/players', { name: 'Too late' }).expect(503);
    expect(await player.get('/v1/players/me')).toMatchObject({ status: 503, headers: { 'retry-after': '2' } });

    await administer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await eventually(() => player.get('/v1/players/me').expect(200));
    await reconnectListener(one);
  });
});
