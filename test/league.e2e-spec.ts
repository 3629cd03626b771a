import { readFileSync } from 'node:fs';
import { Database } from '../src/platform/index.js';
import { packageFile } from '../src/platform/package.js';
import { type Player, TestSocket, useServer } from './support/index.js';
import { ACADEMY, answer, facing, newPlayers, openMatch, pathOf, ROOKIE, startMatch } from './support/matches.js';
import { followFeed } from '../src/client/index.js';
import { eventually } from './support/eventually.js';

const api = useServer({ RATE_LIMIT: 'on' });
const DAY = 24 * 3_600_000;

const pair = (host: Player, players: Player[], fields = {}) => {
  const seats = players.map(({ id }, seat) => ({ side: seat ? 'blue' : 'red', controller: 'open', for: id }));
  return host.post('/v1/matches', { mission: 'dogfight', seats, ...fields });
};
const ids = async (player: Player, query: string) => (await player.all(`/v1/matches?${query}`)).map(({ id }) => id);
const news = async (player: Player) => (await player.get('/v1/feed').expect(200)).items.map(({ type }) => type);

describe('a challenge', () => {
  it('keeps each seat for its player, who needs no code for a private match', async () => {
    const [[red, blue], [host, stranger]] = [await newPlayers(api), await newPlayers(api)];
    const match = await pair(host, [red, blue], { visibility: 'private', labels: ['spring', 'round/1'] }).expect(201);
    expect(await ids(blue, 'invited=me')).toEqual([match.id]);
    await stranger.post(pathOf(match, '/join'), { inviteCode: match.inviteCode }).expect(403, 'not-invited');
    await blue.post(pathOf(match, '/join'), { seat: 0 }).expect(403, 'not-invited');
    expect((await blue.post(pathOf(match, '/join'), {}).expect(200)).seats[1].player.id).toBe(blue.id);
    expect(await ids(blue, 'invited=me')).toEqual([]);
    await red.post(pathOf(match, '/join'), {}).expect(200);
    await red.post(pathOf(match, '/concede')).expect(200);

    expect(await ids(host, 'host=me&label=round/1')).toEqual([match.id]);
    expect(await ids(host, 'host=me&label=round')).toEqual([]);
    expect((await host.get('/v1/matches/finished?label=spring').expect(200)).items).toMatchObject([{ id: match.id }]);
    expect(await news(host)).toEqual(['started', 'finished']);
    expect((await news(blue)).filter((type) => type !== 'your-turn')).toEqual(['invited', 'started', 'finished']);
    const fork = await host
      .post(pathOf(match, '/fork'), { seats: [{ controller: 'me' }, { controller: 'open' }] })
      .expect(201);
    await stranger.post(pathOf(fork, '/join'), { inviteCode: fork.inviteCode }).expect(200);
  });

  it('is cancelled when it is declined', async () => {
    const [[red, blue], host] = [await newPlayers(api), await api.newPlayer()];
    const match = await pair(host, [red, blue]).expect(201);
    await host.post(pathOf(match, '/decline')).expect(403, 'not-invited');
    expect(await red.post(pathOf(match, '/decline')).expect(200)).toMatchObject({ status: 'cancelled' });
    expect([await ids(blue, 'invited=me'), await news(blue)]).toEqual([[], ['invited', 'cancelled']]);
  });

  it('names a player who exists, and cannot flood them', async () => {
    const [host, victim] = await newPlayers(api);
    await pair(host, [host, { id: crypto.randomUUID() } as Player]).expect(422, 'illegal-seats');
    for (let count = 0; count < 20; count++) await pair(host, [victim, victim]).expect(201);
    await pair(host, [victim, victim]).expect(429, 'too-many-challenges');
    await pair(await api.newPlayer(), [victim, victim]).expect(201);
  });
});

it('opens the seat of a player who leaves before the start, and forgets their force', async () => {
  const [[red, blue], host] = [await newPlayers(api), await api.newPlayer()];
  const match = await pair(host, [red, blue]).expect(201);
  await red.post(pathOf(match, '/leave')).expect(403, 'not-seated');
  await red.post(pathOf(match, '/join'), { squad: ROOKIE }).expect(200);
  const left = await red.post(pathOf(match, '/leave')).expect(200);
  expect(left.seats[0]).toMatchObject({ controller: 'open', player: null, for: red.id, squads: [] });
  expect([await ids(red, 'player=me'), await ids(red, 'invited=me')]).toEqual([[], [match.id]]);
  for (const player of [red, blue]) await player.post(pathOf(match, '/join'), { squad: ACADEMY }).expect(200);
  await red.post(pathOf(match, '/leave')).expect(409, 'match-not-open');
});

it('lets a host end a match of bots, but not one of people', async () => {
  const [host, other] = await newPlayers(api);
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'bot' }));
  const match = await host.post('/v1/matches', { mission: 'dogfight', seats }).expect(201);
  await other.delete(pathOf(match)).expect(403, 'not-the-host');
  await host.delete(pathOf(match)).expect(204);
  const ended = await host.get(pathOf(match)).expect(200);
  expect(ended).toMatchObject({ status: 'cancelled', waitingFor: [] });
  await api.clock.advance(10_000);
  expect(await host.get(pathOf(match)).expect(200)).toEqual(ended);
  await host.delete(pathOf(await startMatch(host, other))).expect(409, 'match-not-open');
});

it('makes a finished private match public once both players agree', async () => {
  const [red, blue] = await newPlayers(api);
  const match = await startMatch(red, blue, { visibility: 'private' });
  await red.post(pathOf(match, '/concede')).expect(200);
  const { nextCursor } = await api.get(`/v1/matches/finished?host=${red.id}`).expect(200);
  await red.post(pathOf(match, '/publish')).expect(200);
  await red.post(pathOf(match, '/publish')).expect(409, 'already-agreed');
  await api.get(pathOf(match)).expect(404);
  await blue.post(pathOf(match, '/publish')).expect(200);
  const { items } = await api.get(`/v1/matches/finished?host=${red.id}&cursor=${nextCursor}`).expect(200);
  expect(items).toMatchObject([{ id: match.id, visibility: 'public' }]);
  expect(await blue.get('/v1/players/me/stats').expect(200)).toMatchObject({ wins: 0 });
  expect(await blue.post(pathOf(match, '/fork')).expect(201)).toMatchObject({
    status: 'active',
    forkOf: { version: 1 },
  });
});

it('finds players by the start of their name, taken literally', async () => {
  for (const name of ['Gold_Two', 'gold one', 'Golden', 'Old Gold']) await api.newPlayer({ name });
  const names = async (q: string) => (await api.all(`/v1/players?limit=1&q=${q}`)).map(({ name }) => name).sort();
  expect(await names('GOLD')).toEqual(['Gold_Two', 'Golden', 'gold one']);
  expect([await names('gold_'), await names('%25'), await names('%5C')]).toEqual([['Gold_Two'], [], []]);
  await api.get('/v1/players?q=%20').expect(400, 'invalid-request');
});

describe('an ending', () => {
  const timedOut = async (onTimeout: string) => {
    const [red, blue] = await newPlayers(api);
    const match = await startMatch(red, blue, { sandbox: facing('planning'), clock: { seconds: 60, onTimeout } });
    for (let step = 0; step < 2; step++) await answer(red, match);
    await api.clock.advance(60_000);
    await eventually(async () => expect((await red.get(pathOf(match)).expect(200)).version).toBeGreaterThan(3));
    return { red, blue, match };
  };

  it('says that a clock ran out', async () => {
    const { red, match } = await timedOut('forfeit');
    const { result } = await red.get(pathOf(match)).expect(200);
    expect(result).toMatchObject({
      reason: 'concession',
      endedBy: 'clock',
      text: expect.stringMatching(/^Red wins on time/),
    });
    expect((await red.all('/v1/matches?player=me'))[0].result).toEqual(result);
    const { events } = (await red.all(pathOf(match, '/updates'))).at(-1);
    expect(events.map(({ text }) => text).join()).not.toMatch(/conce/);
  });

  it('says so of a forfeit that release 1 stored, once it is migrated', async () => {
    const { red, match } = await timedOut('forfeit');
    const conceded = await startMatch(red, red);
    await red.post(pathOf(conceded, '/concede')).expect(200);
    const endings = async () => {
      const views = await Promise.all([conceded, match].map((one) => red.get(pathOf(one)).expect(200)));
      return [...views, ...(await red.all('/v1/matches?player=me'))].map(({ result }) => result.endedBy);
    };
    const { pool } = api.app.get(Database);
    await pool.query(`UPDATE matches SET lobby = replace(lobby, ',"endedByClock":true', '');
      UPDATE match_updates SET snapshot = replace(snapshot, ',"endedByClock":true', '')`);
    expect(await endings()).not.toContain('clock');
    await pool.query(
      readFileSync(packageFile('prisma/migrations/20261229055900_forfeits_on_time/migration.sql'), 'utf8'),
    );
    expect(await endings()).toEqual(['concession', 'clock', 'concession', 'clock']);
  });

  it('says who conceded, and whom the bot replaced', async () => {
    const { red, blue, match } = await timedOut('bot');
    const { result } = await red.post(pathOf(match, '/concede')).expect(200);
    expect(result).toMatchObject({ endedBy: 'concession', replaced: [{ id: blue.id }] });
    expect(result.text).toMatch(new RegExp(`^Blue wins by concession.*The bot replaced ${blue.name} for blue.$`));
  });
});

describe('the feed', () => {
  it('has one cursor for HTTP, the socket and the typed client', async () => {
    const [red, blue] = await newPlayers(api);
    const match = await startMatch(red, blue, { sandbox: facing('planning') });
    const first = await red.get('/v1/feed?limit=1').expect(200);
    expect(first.items).toEqual([{ type: 'started', matchId: match.id, version: 1, at: match.startedAt }]);
    await blue.get(`/v1/feed?cursor=${first.nextCursor}`).expect(400, 'invalid-request');
    const socket = await TestSocket.connect(red);
    socket.send('subscribe-feed', { cursor: first.nextCursor });
    const pages: any[] = [];
    const live = followFeed({
      baseUrl: api.url,
      token: red.token,
      cursor: first.nextCursor,
      onPage: (page) => pages.push(page),
    });
    await socket.until('feed');
    await blue.post(pathOf(match, '/concede')).expect(200);
    const rest = await red.get(`/v1/feed?cursor=${first.nextCursor}`).expect(200);
    expect(rest.items.map(({ type }) => type)).toEqual(['your-turn', 'finished']);
    await socket.until('feed', { nextCursor: rest.nextCursor });
    expect(socket.all('feed').flatMap(({ items }) => items)).toEqual(rest.items);
    await eventually(() => expect(pages.flatMap(({ items }) => items)).toEqual(rest.items));
    live.close();
    expect(await red.get(`/v1/feed?cursor=${rest.nextCursor}`).expect(200)).toEqual({ ...rest, items: [] });
  });

  it('refuses a cursor only if something after it is no longer kept', async () => {
    const players = [...(await newPlayers(api)), await api.newPlayer()];
    const cursorOf = async (player: Player) => (await player.get('/v1/feed').expect(200)).nextCursor;
    const cursors = await Promise.all(players.map(cursorOf));
    for (const player of players) await player.delete(pathOf(await openMatch(player))).expect(204);
    // The first never reads the item, the second loses the answer, and the third is up to date.
    await cursorOf(players[1]!);
    cursors[2] = await cursorOf(players[2]!);
    await api.clock.advance(31 * DAY);
    const replies = await Promise.all(players.map((player, at) => player.get(`/v1/feed?cursor=${cursors[at]}`)));
    expect(replies.map(({ status, body }) => body.code ?? status)).toEqual(['cursor-expired', 'cursor-expired', 200]);
    for (const player of players) {
      await player.delete(pathOf(await openMatch(player))).expect(204);
      expect(await news(player)).toEqual(['cancelled']);
    }
  });
});
