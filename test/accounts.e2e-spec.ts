import { Client, useServer } from './support/index.js';
import { newPlayers, pathOf, ROOKIE, startMatch } from './support/matches.js';

const api = useServer();
const PATH = '/v1/players/me/password';
const [password, other] = ['stay on target', 'almost there now'];

const tokenFrom = async (maker: Client, terms = {}) => {
  const made = await maker.post('/v1/tokens', terms).expect(201);
  return Object.assign(new Client(api.url, made.token), { made });
};

it('makes a token that can do no more than its maker, and lasts no longer', async () => {
  const player = await api.newPlayer();
  const maker = await tokenFrom(player, { label: 'Site', scopes: ['account', 'read'], expiresIn: 60 });
  const terms = { scopes: ['read', 'account'], expiresAt: new Date(api.clock.now() + 60_000).toISOString() };
  expect((await player.all('/v1/tokens'))[0]).toMatchObject({ label: 'Site', ...terms });
  expect((await tokenFrom(maker, { expiresIn: 600 })).made).toMatchObject(terms);
  await maker.post('/v1/tokens', { scopes: ['read', 'play'] }).expect(403, 'insufficient-scope');
  await maker.put(PATH, { password }).expect(403, 'insufficient-scope');
});

it('sets a password, and changes it only for someone who knows it', async () => {
  const player = await api.newPlayer();
  const { name } = player;
  await player.put(PATH, { password }).expect(204);
  const phone = await tokenFrom(api, { name, password });
  await player.put(PATH, { password: other }).expect(403, 'wrong-password');
  await player.put(PATH, { password: other, currentPassword: password, revokeOtherTokens: true }).expect(204);
  await phone.get('/v1/players/me').expect(401, 'invalid-token');
  await player.get('/v1/players/me').expect(200);
  await api.post('/v1/tokens', { name, password }).expect(401, 'invalid-credentials');
  await api.post('/v1/tokens', { name, password: other }).expect(201);
});

it('deletes an account, and leaves opponents their history without its name', async () => {
  const [leaver, rival] = await newPlayers(api);
  const { shareCode } = await leaver
    .put(`/v1/squads/${(await leaver.post('/v1/squads', ROOKIE).expect(201)).id}/share`)
    .expect(200);
  const running = await startMatch(leaver, rival);
  const host = (seat = {}) => {
    const seats = [
      { side: 'red', controller: 'open', ...seat },
      { side: 'blue', controller: 'open' },
    ];
    return rival.post('/v1/matches', { mission: 'dogfight', seats });
  };
  const [challenge, visited] = [await host({ for: leaver.id }).expect(201), await host().expect(201)];
  for (const step of ['/join', '/leave']) await leaver.post(pathOf(visited, step), {}).expect(200);

  await leaver.delete('/v1/players/me').expect(204);
  await leaver.get('/v1/players/me').expect(401, 'invalid-token');
  await api.get(`/v1/shared-squads/${shareCode}`).expect(404);
  const views = await Promise.all([running, challenge, visited].map((match) => rival.get(pathOf(match)).expect(200)));
  expect(views.map(({ status }) => status)).toEqual(['finished', 'cancelled', 'open']);
  expect(await rival.get('/v1/players/me/stats').expect(200)).toMatchObject({ wins: 1 });
  for (const path of [pathOf(running, '/export'), pathOf(visited, '?version=1'), '/v1/matches', '/v1/players?q=pilot'])
    expect(JSON.stringify(await rival.get(path).expect(200))).not.toContain(leaver.name);
  await host({ for: leaver.id }).expect(422, 'illegal-seats');
  await api.newPlayer({ name: leaver.name });
});
