// PostgreSQL as operators have it.
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { administer, createDatabase, describeOnPostgres } from '../support/database.js';
import { eventually, startTestServer, TestSocket } from '../support/index.js';
import { answer, facing, newPlayers, pathOf, range, startMatch } from '../support/matches.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import { Relay } from '../support/relay.js';

describeOnPostgres('a database', () => {
  let database, url: string;

  beforeEach(async () => {
    database = await createDatabase();
    url = database.env.DATABASE_URL;
  });
  afterEach(() => database.drop());

  async function sql(text: string) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  const start = (DATABASE_URL: string) => startTestServer({ DATABASE_URL }, database);
  const schemasWithPlayers = async () =>
    (await sql("SELECT schemaname FROM pg_tables WHERE tablename = 'players' ORDER BY 1")).map((row) => row.schemaname);

  /** Uses Prisma's queries, our own SQL, notices and a deadline. */
  async function expectToWork(databaseUrl: string) {
    const server = await start(databaseUrl);
    try {
      const [red, blue] = await newPlayers(server);
      const match = await startMatch(red, blue, {
        sandbox: facing('planning'),
        clock: { seconds: 60, onTimeout: 'forfeit' },
      });
      const socket = await TestSocket.watch(blue, match.id);
      await answer(red, match);
      await socket.until('update');
      await server.clock.advance(61_000);
      await eventually(async () => expect((await red.get(pathOf(match)).expect(200)).status).toBe('finished'));
      expect((await red.get('/v1/matches?player=me').expect(200)).items).toMatchObject([{ id: match.id }]);
      return match;
    } finally {
      await server.close();
    }
  }

  it('whose role has a schema of its own, and no right to the public one, is used in that schema', async () => {
    const role = `role_${randomUUID().slice(0, 8)}`;
    await sql(`CREATE ROLE ${role} LOGIN PASSWORD '${role}'; CREATE SCHEMA ${role} AUTHORIZATION ${role}`);
    await expectToWork(Object.assign(new URL(url), { username: role, password: role }).href);
    expect(await schemasWithPlayers()).toEqual([role]);
    await sql(`DROP OWNED BY ${role}`);
    await administer(`DROP ROLE ${role}`);
  });

  it('is used in the schema that its URL names', async () => {
    await expectToWork(`${url}?schema=X-Wing`);
    expect(await schemasWithPlayers()).toEqual(['X-Wing']);
  });

  it('keeps the tables that release 1 made while it ignored that name', async () => {
    await (await start(url)).close();
    await expectToWork(`${url}?schema=xwing`);
    expect(await schemasWithPlayers()).toEqual(['public']);
  });

  it('in New York, with options in its URL, stores true times and fires its clocks', async () => {
    await sql(`ALTER DATABASE ${new URL(url).pathname.slice(1)} SET TimeZone = 'America/New_York'`);
    const { createdAt } = await expectToWork(`${url}?options=${encodeURIComponent('-c work_mem=8MB')}`);
    expect(await sql('SELECT created_at FROM matches')).toEqual([{ created_at: new Date(createdAt) }]);
  });

  it('behind PgBouncer works, and with a private certificate says what to set', async () => {
    const bouncer = await startPgBouncer(url);
    try {
      await expectToWork(bouncer.url);
      const secure = `${bouncer.url.replace('127.0.0.1', 'localhost')}?sslmode=require`;
      await expect(start(secure)).rejects.toThrow(/sslrootcert=FILE.*uselibpqcompat=true/);
      await expectToWork(`${secure}&uselibpqcompat=true`);
      await expectToWork(`${secure}&sslrootcert=${bouncer.certificate}`);
    } finally {
      await bouncer.stop();
    }
  });

  it('that goes silent gets every request a 503, and holds no connection once it is back', async () => {
    const relay = await Relay.to(url);
    const server = await start(relay.url);
    const [red] = await newPlayers(server);
    const requests = () =>
      Promise.all(
        range(1, 16).map((n) => (n % 2 ? server.get('/v1/matches') : red.post('/v1/players', { name: randomUUID() }))),
      );
    await requests();
    relay.silence();
    expect(new Set((await requests()).map(({ body }) => body.code))).toEqual(new Set(['database-unavailable']));
    relay.mend();
    await eventually(async () => expect((await requests()).filter(({ status }) => status >= 400)).toEqual([]));
    relay.close();
    await server.close();
  });
});
