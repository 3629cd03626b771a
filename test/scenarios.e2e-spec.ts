import { readFileSync } from 'node:fs';
import { audit } from '../src/matches/history/audit.js';
import { eventually, useServer } from './support/index.js';
import { answer, newPlayers, pathOf } from './support/matches.js';

const api = useServer();
const example = (name: string) => JSON.parse(readFileSync(`examples/scenarios/${name}.json`, 'utf8'));
const DUEL = { format: 1, name: 'Duel', sides: { red: {}, blue: {} }, squad: { points: 25 } };
const upload = (author, document: object = DUEL) => author.post('/v1/missions', document).expect(201);
const mine = (...sides: string[]) => sides.map((side) => ({ side, controller: 'me' }));

it('serves the schema, and the documents of the built-in missions that have one', async () => {
  expect(await api.get('/v1/missions/schema').expect(200)).toMatchObject({ required: ['format', 'name', 'sides'] });
  const written = (await api.all('/v1/missions')).filter(({ hasDocument }) => hasDocument);
  expect(written.length).toBeGreaterThanOrEqual(6);
  for (const { id, name } of written) {
    const document = await api.get(`/v1/missions/${id}/document`).expect(200);
    expect([document.name, await api.post('/v1/missions/validate', document).expect(200)]).toEqual([
      name,
      { valid: true, violations: [] },
    ]);
  }
  await api.get('/v1/missions/dogfight/document').expect(404, 'not-found');
  await api.get(`/v1/missions/${crypto.randomUUID()}`).expect(404, 'not-found');
});

it('reports every fault of a document, alike when it is judged and when it is uploaded', async () => {
  const faulty = { ...DUEL, setUp: [{ deploy: 'all-ships', in: 'hil' }], regions: { hill: {} }, end: { rounds: 0 } };
  const { valid, violations } = await api.post('/v1/missions/validate', faulty).expect(200);
  expect([valid, violations.map(({ path }) => path), violations[0].suggestion]).toEqual([
    false,
    ['/setUp/0/in', '/end/rounds'],
    'Did you mean "hill"?',
  ]);
  const author = await api.newPlayer();
  expect(await author.post('/v1/missions', faulty).expect(422, 'illegal-scenario')).toMatchObject({ violations });
  expect(await author.all('/v1/missions?author=me')).toEqual([]);
});

it('refuses a document that has a key twice, of which only the last would count', async () => {
  const twice = JSON.stringify(DUEL).replace(/}$/, ',\n"rules": {"a": {"text": "A."}},\n"rules": {}}');
  const author = await api.newPlayer();
  for (const path of ['/v1/missions/validate', '/v1/missions']) {
    const { detail } = await author.post(path, twice).expect(400, 'malformed-json');
    expect(detail).toContain('rules is written twice, on lines 2 and 3.');
  }
});

it('keeps an upload as it was sent, and lists it only under its author', async () => {
  const [author, other] = await newPlayers(api);
  const first = await upload(author, example('furball'));
  expect(first).toMatchObject({ author: { id: author.id }, replaces: null, credit: expect.stringContaining('http') });
  expect(await api.get(`/v1/missions/${first.id}`).expect(200)).toEqual(first);
  expect((await api.get(`/v1/missions/${first.id}/document`)).text).toBe(JSON.stringify(example('furball')));

  const edit = { ...DUEL, replaces: first.id };
  const second = await upload(author, edit);
  expect(await api.all(`/v1/missions?author=${author.id}&limit=1`)).toEqual([{ ...second, replaces: first.id }, first]);
  expect((await api.all('/v1/missions')).map(({ id }) => id)).not.toContain(first.id);
  expect((await other.post('/v1/missions', edit).expect(422)).violations).toMatchObject([{ path: '/replaces' }]);
});

it('uploads once under one idempotency key', async () => {
  const author = await api.newPlayer();
  const send = () => author.post('/v1/missions', DUEL, { 'idempotency-key': 'once' }).expect(201);
  expect(await send()).toEqual(await send());
  expect(await author.all('/v1/missions?author=me')).toHaveLength(1);
});

it('seats as many as a scenario allows, and gives the bot a side that nobody plays', async () => {
  const player = await api.newPlayer();
  const [king, trouble] = [
    await upload(player, example('king-of-the-something')),
    await upload(player, example('local-trouble')),
  ];
  const three = await player.post('/v1/matches', { mission: king.id, seats: mine('red', 'blue', 'green') }).expect(201);
  expect(three.objectives.map(({ side }) => side)).toEqual(['red', 'blue', 'green']);
  await player
    .post('/v1/matches', { mission: king.id, seats: mine('red', 'blue', 'gold') })
    .expect(422, 'illegal-seats');

  const match = await player.post('/v1/matches', { mission: trouble.id, seats: mine('rebel', 'rebel') }).expect(201);
  expect(match).toMatchObject({
    options: { seats: { rebel: 2 } },
    seats: [{}, {}, { side: 'imperial', controller: 'bot' }],
  });
  const placed = await eventually(async () => {
    const now = await player.get(pathOf(match)).expect(200);
    expect(now.pending).not.toEqual([]);
    return now;
  });
  expect(placed.ships.map(({ seat, status }) => `${seat} ${status}`)).toEqual([
    '0 reserve',
    '1 reserve',
    ...Array(3).fill('2 in-play'),
  ]);
});

it('plays an upload with take-backs, history, export and forks, and goes on when its author has left', async () => {
  const [author, player] = await newPlayers(api);
  const { id: mission } = await upload(author, { ...example('four-twists'), name: '<script>alert(1)</script>' });
  const match = await player
    .post('/v1/matches', { mission, options: { twist: 'nebula' }, seats: mine('red', 'blue') })
    .expect(201);
  await author.delete('/v1/players/me').expect(204);
  expect(await api.get(`/v1/missions/${mission}`).expect(200)).toMatchObject({ author: null });
  expect(await api.all(`/v1/missions?author=${author.id}`)).toEqual([]);

  for (let commands = 0; commands < 3; commands++) await answer(player, match);
  await player.post(pathOf(match, '/takeback'), { version: 1 }).expect(200);
  await answer(player, match);
  const { text: picture } = await api.get(pathOf(match, '/board.svg'));
  expect([picture.includes('<script'), picture.includes('&#60;script')]).toEqual([false, true]);
  await player.post(pathOf(match, '/concede'), { seat: 0 }).expect(200);

  const exported = await api.get(pathOf(match, '/export')).expect(200);
  expect([exported.scenario.format, audit(exported).faults, audit(exported).dice > 2]).toEqual([1, [], true]);
  expect(await api.all(`/v1/matches?mission=${mission}`)).toMatchObject([
    { id: match.id, result: { winners: ['blue'] } },
  ]);
  await api.get(`/v1/missions/${mission}/stats`).expect(200);
  const fork = await player.post(pathOf(match, '/fork'), { version: 2 }).expect(201);
  await answer(player, fork);
});

it('lets only its author withdraw an upload, which can still be played', async () => {
  const [author, other] = await newPlayers(api);
  const { id } = await upload(author);
  await other.delete(`/v1/missions/${id}`).expect(404);
  await author.delete(`/v1/missions/${id}`).expect(204);
  expect(await author.all('/v1/missions?author=me')).toEqual([]);
  await other.post('/v1/matches', { mission: id, seats: mine('red', 'blue') }).expect(201);
});

it('ends a match whose rules trigger each other for ever, and says why', async () => {
  const player = await api.newPlayer();
  const echo = {
    text: 'Again.',
    when: 'is-damaged',
    do: [{ repair: 'this-ship', hull: 1, shields: 1 }, { damage: 'this-ship' }],
  };
  const spark = { text: 'Once.', when: 'round-starts', do: [{ damage: 'red' }] };
  const { id: mission } = await upload(player, { ...DUEL, rules: { echo, spark } });
  const match = await player
    .post('/v1/matches', { mission, seats: mine('red', 'blue'), sandbox: { phase: 'planning' } })
    .expect(201);
  expect(match).toMatchObject({
    status: 'finished',
    result: { winners: [], reason: 'scenario-fault', text: expect.stringMatching(/trigger each other.*"echo"/) },
  });
});
