import { Database } from '../src/platform/index.js';
import { TokensService } from '../src/players/tokens.service.js';
import { Client, useServer } from './support/index.js';

const api = useServer();
const password = 'stay on target';

async function logIn(name) {
  const { id, token } = await api.post('/v1/tokens', { name, password }).expect(201);
  return Object.assign(new Client(api.url, token), { tokenId: id });
}

describe('signing up', () => {
  it('returns a token that names the player', async () => {
    const { token, ...profile } = await api.post('/v1/players', { name: 'Red Five' }).expect(201);
    expect(profile.name).toBe('Red Five');
    expect(Math.abs(Date.parse(profile.createdAt) - Date.now())).toBeLessThan(60_000);
    expect(await new Client(api.url, token).get('/v1/players/me').expect(200)).toEqual(profile);
    expect(await api.get(`/v1/players/${profile.id}`).expect(200)).toEqual(profile);
  });

  it.each([
    ['Wedge', 'wEDGE'],
    ['Éowyn', 'e\u0301OWYN'],
    ['Straße', 'STRASSE'],
    ['Gold Leader', ' gold  lea\u200bder '],
  ])('holds %s and %s to be one name', async (name, twin) => {
    await api.newPlayer({ name });
    await api.post('/v1/players', { name: twin }).expect(409, 'name-taken');
  });

  it('gives a name to one of many who ask at once', async () => {
    const replies = await Promise.all([1, 2, 3, 4].map(() => api.post('/v1/players', { name: 'Porkins' })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
  });

  it.each(['x', '🚀'.repeat(40), `Robert'); DROP TABLE players;--`, '<b>%s</b>'])('keeps the name %s', async (name) => {
    const player = await api.newPlayer({ name });
    expect(await player.get('/v1/players/me').expect(200)).toMatchObject({ name });
  });

  it.each(['', '   ', '\u200b', 'x'.repeat(41), 'a\nb', 'a\u007f', 'a\u202eb', 7, null, ['a']])(
    'refuses an unfit name (%#)',
    async (name) => {
      const { errors } = await api.post('/v1/players', { name }).expect(400, 'invalid-request');
      expect(errors).toEqual([{ field: 'name', message: expect.stringMatching(/^name /) }]);
    },
  );

  it('refuses a short password, and a misspelt one rather than leave the player with none', async () => {
    const short = await api.post('/v1/players', { name: 'Biggs', password: 'short' }).expect(400);
    expect(short.detail).toBe('password must be 8 to 256 characters long.');
    const typo = await api.post('/v1/players', { name: 'Biggs', pasword: password }).expect(400);
    expect(typo.detail).toBe('pasword is not a known field.');
  });

  it('stores neither the token nor the password', async () => {
    const { id, token } = await api.newPlayer({ password });
    const stored = await api.app.get(Database).player.findUnique({ where: { id }, include: { tokens: true } });
    expect(stored?.passwordHash).toMatch(/^scrypt\$/);
    expect(JSON.stringify(stored)).not.toContain(password);
    expect(JSON.stringify(stored)).not.toContain(token.slice(4));
  });
});

describe('logging in', () => {
  it('takes the name in any case', async () => {
    const { id } = await api.newPlayer({ name: 'Dutch', password });
    expect(await (await logIn('DUTCH')).get('/v1/players/me').expect(200)).toMatchObject({ id });
  });

  it('answers a wrong password, an unknown name and a player with no password alike', async () => {
    const names = [(await api.newPlayer({ password })).name, 'Nobody', (await api.newPlayer()).name];
    const replies = await Promise.all(
      names.map((name) => api.post('/v1/tokens', { name, password: '' }).expect(401, 'invalid-credentials')),
    );
    expect(replies).toEqual([replies[0], replies[0], replies[0]]);
  });
});

describe('tokens', () => {
  it('are listed newest first, a page at a time', async () => {
    const player = await api.newPlayer({ password });
    const [second, third] = [await logIn(player.name), await logIn(player.name)];
    const page = await second.get('/v1/tokens?limit=2').expect(200);
    expect(page.items).toMatchObject([
      { id: third.tokenId, current: false },
      { id: second.tokenId, current: true },
    ]);
    expect(await second.all('/v1/tokens?limit=1')).toEqual([...page.items, expect.anything()]);
    expect(await second.get('/v1/tokens?limit=3').expect(200)).toMatchObject({ nextCursor: null });
  });

  it('stop working the moment their owner revokes them', async () => {
    const player = await api.newPlayer({ password });
    const phone = await logIn(player.name);
    await phone.get('/v1/players/me').expect(200);
    const heard: string[] = [];
    api.app.get(TokensService).watch(phone.tokenId, () => heard.push('watching'));
    api.app.get(TokensService).watch(phone.tokenId, () => heard.push('stopped'))();

    await (await api.newPlayer()).delete(`/v1/tokens/${phone.tokenId}`).expect(404, 'not-found');
    await phone.get('/v1/players/me').expect(200);

    await player.delete(`/v1/tokens/${phone.tokenId}`).expect(204);
    await phone.get('/v1/players/me').expect(401, 'invalid-token');
    await player.get('/v1/players/me').expect(200);
    expect(heard).toEqual(['watching']);
  });

  it('are asked for where one is needed', async () => {
    const { body, headers } = await api.get('/v1/players/me');
    expect(body).toMatchObject({ status: 401, code: 'token-required' });
    expect(headers['www-authenticate']).toBe('Bearer');
  });

  it.each(['Bearer nonsense', 'Bearer', 'Basic YTpi'])('such as %j are refused where none is needed', async (value) => {
    const { id } = await api.newPlayer();
    await api.get(`/v1/players/${id}`, { authorization: value }).expect(401, 'invalid-token');
    await api.get('/health/live', { authorization: value }).expect(200);
  });
});

it.each(['nope', '019b5400-6c1e-7a52-8d3b-5f0c2e9a7b41', 'x'.repeat(500)])(
  'has no player with an unknown id (%#)',
  async (id) => {
    await api.get(`/v1/players/${id}`).expect(404, 'not-found');
  },
);

describe('a name that could deceive', () => {
  it.each(['\u2800', 'Red\u2800Leader', '\u0301', 'Luk\u0435', '\u03a1oe', 'removed  PLAYER'])(
    '%j is refused',
    (name) => api.post('/v1/players', { name }).expect(400, 'invalid-request'),
  );

  it('is taken if it is drawn like one that is, in letters of another script', async () => {
    await api.post('/v1/players', { name: 'Ace Poe' }).expect(201);
    await api.post('/v1/players', { name: 'Ace \u0420\u043e\u0435' }).expect(409, 'name-taken');
  });

  it.each(['Иван Ivanov', 'Ω Squadron', 'Xウイング乗り', 'Сара'])('is not what %s is', (name) =>
    api.post('/v1/players', { name }).expect(201),
  );
});
