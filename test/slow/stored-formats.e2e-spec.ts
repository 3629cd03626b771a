// Databases that earlier releases wrote, recorded by `npm run fixtures`. Each must open whole, and play on.
import { readdirSync } from 'node:fs';
import { audit } from '../../src/matches/history/audit.js';
import { answersOf, FIXTURES, loadFixture } from '../support/fixtures.js';
import { Client, createDatabase, startTestServer, type TestServer } from '../support/index.js';
import { pathOf, playOut } from '../support/matches.js';

describe.each(readdirSync(FIXTURES))('a database of %s', (name) => {
  const { password, tokens, matches, replies } = answersOf(name);
  let server: TestServer, players: Client[];

  beforeAll(async () => {
    const database = await createDatabase();
    await loadFixture(database, name);
    server = await startTestServer({}, database);
    players = tokens.map((token) => new Client(server.url, token));
  });

  afterAll(async () => {
    await server.close();
    await server.database.drop();
  });

  it('says all that it said then, of players, squads, matches, history and statistics', async () => {
    for (const { token, path, body } of replies) {
      expect({ path, body: await new Client(server.url, token).get(`/v1/${path}`).expect(200) }).toMatchObject({
        path,
        body,
      });
    }
    await server.post('/v1/tokens', { name: 'Red Five', password }).expect(201);
  });

  it.each(Object.entries<string>(matches))('plays the match %s to its end, and exports it', async (_, id) => {
    const before = await players[0]!.get(pathOf({ id })).expect(200);
    const played = await playOut(players, before);
    const exported = await players[0]!.get(pathOf({ id }, '/export')).expect(200);
    expect(exported.updates).toHaveLength(before.version + played.length + 1);
    expect(audit(exported).faults).toEqual([]);
    expect(await players[0]!.get(pathOf({ id }, `?version=${before.version}`)).expect(200)).toEqual(before);
    await players[0]!.post(pathOf({ id }, '/fork')).expect(201);
  });
});
