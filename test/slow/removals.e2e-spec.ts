import { onPostgres } from '../support/database.js';
import { Client, createDatabase, eventually, runCommand, startTestServer } from '../support/index.js';
import { answer, facing, newPlayers, openMatch, pathOf, ROOKIE, startMatch } from '../support/matches.js';

let database, server;

beforeAll(async () => {
  database = await createDatabase();
  server = await startTestServer({}, database);
});

afterAll(async () => {
  await server.close();
  await database.drop();
});

/** On PostgreSQL the server runs on, and must hear of what the command did. */
async function run(...commands: string[][]) {
  if (!onPostgres) await server.close();
  const outputs = [];
  for (const args of commands) {
    const command = runCommand(args, database.env);
    outputs.push([await command.exited, command.output().trim()]);
  }
  if (!onPostgres) server = await startTestServer({}, database);
  return outputs;
}

const as = ({ token }) => new Client(server.url, token);

it('removes a player from what is unfinished, and their name from what is finished', async () => {
  const [, blue] = await newPlayers(server);
  const name = 'A "rude" name';
  const signedUp = await server.post('/v1/players', { name, password: 'stay on target' }).expect(201);
  const red = as(signedUp);
  await red.post('/v1/squads', ROOKIE).expect(201);
  const [open, joined, running, over] = [
    await openMatch(red),
    await startMatch(blue, red),
    await startMatch(red, blue),
    await startMatch(red, blue),
  ];
  await blue.post(pathOf(over, '/concede')).expect(200);

  expect(await run(['remove-player', 'nobody'], ['remove-player', name.toUpperCase()])).toEqual([
    [1, expect.stringContaining('There is no player "nobody"')],
    [0, expect.stringContaining('cancelled or conceded: 3')],
  ]);
  await eventually(() => as(signedUp).get('/v1/players/me').expect(401));
  await server.post('/v1/tokens', { name, password: 'stay on target' }).expect(401);
  await server.post('/v1/players', { name }).expect(409, 'name-taken');
  const views = await Promise.all([open, joined, running, over].map((match) => server.get(pathOf(match)).expect(200)));
  expect(views.map(({ status, result }) => result?.winners[0] ?? status)).toEqual(['cancelled', 'red', 'blue', 'red']);
  const paths = ['/v1/matches', `/v1/players/${signedUp.id}`, pathOf(over, '/export'), pathOf(joined, '?version=1')];
  for (const path of paths) {
    const text = JSON.stringify(await server.get(path).expect(200));
    expect([text.includes('rude'), text.includes('Removed player')]).toEqual([false, true]);
  }
});

it('removes idle sandboxes, finished ones only when told to, and never a real match', async () => {
  const [red, blue] = await newPlayers(server);
  const sandbox = () => startMatch(red, blue, { sandbox: facing('planning') });
  const [real, idle, finished, forked] = [
    await startMatch(red, blue),
    await sandbox(),
    await sandbox(),
    await sandbox(),
  ];
  await answer(red, idle);
  for (const match of [finished, forked]) await red.post(pathOf(match, '/concede')).expect(200);
  const seats = [{ controller: 'me' }, { controller: 'open' }];
  const fork = await red.post(pathOf(forked, '/fork'), { seats }).expect(201);
  const remove = (...flags: string[]) => ['remove-sandboxes', '--idle-days', ...flags];

  expect(await run(remove('soon'), remove('9999'), remove('0', '--finished', '--dry-run'), remove('0'))).toEqual([
    [1, expect.stringContaining('whole number')],
    [0, 'Deleted 0 sandbox matches.'],
    [0, 'Would delete 3 sandbox matches.'],
    [0, 'Deleted 2 sandbox matches.'],
  ]);
  for (const match of [idle, fork]) await eventually(() => server.get(pathOf(match)).expect(404));
  for (const match of [real, finished, forked]) await server.get(pathOf(match)).expect(200);
});
