import { MatchLimits } from '../../src/matches/limits.js';
import { Followed } from '../../src/matches/socket/followed.js';
import { Database } from '../../src/platform/index.js';
import { PasswordQueue } from '../../src/players/password-queue.js';
import { BuildingController } from '../../src/squads/building.controller.js';
import { eventually, type Player, TestSocket, useServer } from '../support/index.js';
import { answer, facing, newPlayers, openMatch, pathOf, range, ROOKIE, startMatch } from '../support/matches.js';

const api = useServer({ RATE_LIMIT: 'on', TRUST_PROXY: '1' });
let red: Player, blue: Player;
beforeEach(async () => void ([red, blue] = await newPlayers(api)));

const create = (host, ...controllers) =>
  host.post('/v1/matches', {
    mission: 'dogfight',
    seats: controllers.map((controller, seat) => ({
      side: ['red', 'blue'][seat],
      controller,
      ...(controller !== 'open' && { squad: ROOKIE }),
    })),
  });
const codesOf = (replies) => replies.filter(({ status }) => status !== 201).map(({ body }) => body.code);

it('bounds the open matches of a host, however they race', async () => {
  const first = await openMatch(red);
  const replies = await Promise.all(range(1, 102).map(() => create(red, 'me', 'open')));
  expect(codesOf(replies)).toEqual(Array(3).fill('too-many-open-matches'));
  await create(red, 'me', 'me').expect(201);
  await openMatch(blue);
  await red.delete(pathOf(first)).expect(204);
  await openMatch(red);
});

it('bounds the unfinished bot matches of a host', async () => {
  const first = await create(red, 'me', 'bot').expect(201);
  const replies = await Promise.all(range(1, 25).map(() => create(red, 'me', 'bot')));
  expect(codesOf(replies)).toEqual(['too-many-bot-matches']);
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me' }));
  const clock = { seconds: 1, onTimeout: 'bot' };
  await red.post('/v1/matches', { mission: 'dogfight', seats, clock }).expect(429, 'too-many-bot-matches');
  await red.post(pathOf(first, '/concede')).expect(200);
  await create(red, 'me', 'bot').expect(201);
});

it('counts a match that a short clock plays among the bot matches', async () => {
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me', squad: ROOKIE }));
  const timed = (seconds, onTimeout) =>
    red.post('/v1/matches', { mission: 'dogfight', seats, clock: { seconds, onTimeout } });
  expect(codesOf(await Promise.all(range(1, 26).map(() => timed(29, 'default'))))).toEqual(['too-many-bot-matches']);
  await timed(30, 'default').expect(201);
  await timed(29, 'forfeit').expect(201);
});

it('bounds the unfinished matches of a host, forks too', async () => {
  const [first, second] = [await create(red, 'me', 'me').expect(201), await startMatch(red, blue)];
  await api.app.get(Database).$executeRaw`
    INSERT INTO matches SELECT copy.* FROM matches, generate_series(1, 998) AS n,
      jsonb_populate_record(matches, jsonb_build_object('id', md5(n::text)::uuid, 'visibility', 'private')) AS copy
    WHERE matches.id = ${first.id}::uuid`;
  await create(red, 'me', 'me').expect(429, 'too-many-matches');
  await red.post(pathOf(second, '/concede')).expect(200);
  await red.post(pathOf(second, '/fork')).expect(201);
  await red.post(pathOf(second, '/fork')).expect(429, 'too-many-matches');
});

it('bounds the changes of dial in a round, and exports a match of many versions whole', async () => {
  const match = await startMatch(red, blue, { sandbox: facing('planning') });
  let view = await red.get(pathOf(match)).expect(200);
  const send = (pick) =>
    red.post(pathOf(match, '/commands'), {
      decision: view.pending[0].id,
      option: view.pending[0].options.find(pick).id,
    });
  const setDial = async () => ({ match: view } = await send(({ id }) => id === '2-straight').expect(200));
  const change = () => send(({ id }) => id !== 'confirm');
  for (let changes = 0; changes < 100; changes++) {
    await setDial();
    ({ match: view } = await change().expect(200));
  }
  await setDial();
  await change().expect(429, 'rate-limited');
  await send(({ id }) => id === 'confirm').expect(200);
  const { version } = await red.post(pathOf(match, '/concede')).expect(200);
  const { updates } = await api.get(pathOf(match, '/export')).expect(200);
  expect(updates.map((update) => update.version)).toEqual(range(0, version));
});

it('refuses the passwords of one address that would wait too long, and lets a log-in past them', async () => {
  const queue = api.app.get(PasswordQueue);
  await api.post('/v1/players', { name: 'Biggs', password: 'stay on target' }).expect(201);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const waiting = range(1, 40).map(() => queue.run('sign-up', '127.0.0.1', () => held));
  await api.post('/v1/players', { name: 'Porkins', password: 'stay on target' }).expect(429, 'too-many-passwords');
  await api.post('/v1/tokens', { name: 'Biggs', password: 'stay on target' }).expect(201);
  release();
  await Promise.all(waiting);
  await api.post('/v1/players', { name: 'Porkins', password: 'stay on target' }).expect(201);
});

describe('squads full of unknown cards', () => {
  const upgrades = { mod: range(1, 30).map((n) => `unknown-card-${n}`) };
  const nonsense = { ...ROOKIE, pilots: Array(50).fill({ ...ROOKIE.pilots[0], upgrades }) };

  it('get only their first violations listed', async () => {
    const verdict = await api.post('/v1/squads/validate', nonsense).expect(200);
    expect([verdict.violations.length, verdict.moreViolations >= 1400]).toEqual([100, true]);
    const { violations } = await red.post('/v1/squads/import', Array(7).fill(nonsense)).expect(422, 'illegal-squad');
    expect(violations).toHaveLength(100);
    await red.post('/v1/squads/import?draft=true', Array(8).fill(nonsense)).expect(400, 'over-limit');
  });

  it('are listed a megabyte at a time, and each once', async () => {
    for (let time = 0; time < 4; time++)
      await red.post('/v1/squads/import?draft=true', Array(7).fill(nonsense)).expect(201);
    const first = await red.get('/v1/squads').expect(200);
    const second = await red.get(`/v1/squads?cursor=${first.nextCursor}`).expect(200);
    expect([new Set([...first.items, ...second.items].map(({ id }) => id)).size, second.nextCursor]).toEqual([
      28,
      null,
    ]);
    expect(JSON.stringify(first).length).toBeLessThan(1.1 * 2 ** 20);
  });
});

it('lists matches with long descriptions a megabyte at a time', async () => {
  const squad = { ...ROOKIE, description: '\u4e00'.repeat(10_000) };
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me', squad }));
  for (let count = 0; count < 20; count++) await red.post('/v1/matches', { mission: 'dogfight', seats }).expect(201);
  const first = await red.get('/v1/matches?player=me').expect(200);
  const second = await red.get(`/v1/matches?player=me&cursor=${first.nextCursor}`).expect(200);
  expect([first.items.length + second.items.length, second.nextCursor]).toEqual([20, null]);
  expect(first.items[0].seats[0].squads[0].xws.description).toBe(squad.description);
});

it('bounds the bytes of the matches that one address follows, counting each once', () => {
  const followed = new Followed(api.app.get(MatchLimits).followedBytes);
  const [first, second] = ['a', 'b'].map((id) => ({ id, bytes: 9_000_000 }));
  for (const address of ['here', 'here', 'there']) followed.add(address, first);
  followed.remove('here', 'a');
  expect(() => followed.add('here', second)).toThrow(expect.objectContaining({ code: 'too-many-subscriptions' }));
  followed.remove('here', 'a');
  followed.add('here', second);
});

it('bounds the saved squads of a player', async () => {
  const { id } = await red.post('/v1/squads', ROOKIE).expect(201);
  await api.app.get(Database).$executeRaw`
    INSERT INTO squads SELECT copy.* FROM squads, generate_series(1, 4998) AS n,
      jsonb_populate_record(squads, jsonb_build_object('id', md5(n::text)::uuid)) AS copy
    WHERE squads.id = ${id}::uuid`;
  await red.post('/v1/squads/import', { container: [ROOKIE, ROOKIE] }).expect(429, 'too-many-squads');
  await red.post('/v1/squads', ROOKIE).expect(201);
  await red.post('/v1/squads', ROOKIE).expect(429, 'too-many-squads');
});

it("counts a fleet's options as many requests", async () => {
  const ask = (pilots: number) =>
    api.post('/v1/squads/options?points=9999', { ...ROOKIE, pilots: Array(pilots).fill(ROOKIE.pilots[0]) });
  const { optionRequests } = api.app.get(BuildingController) as any;
  optionRequests.count('127.0.0.1', 590);
  await ask(4).expect(200);
  await ask(24).expect(429, 'rate-limited');
});

it('bounds the sockets of a player', async () => {
  const sockets = await Promise.all(range(1, 50).map(() => TestSocket.connect(red)));
  for (const socket of sockets) await socket.until('authenticated');
  const extra = await TestSocket.connect(red);
  expect([await extra.closed, extra.all('error')]).toMatchObject([4429, [{ code: 'too-many-sockets' }]]);
  sockets[0]!.raw.close();
  const spectator = await TestSocket.connect(api);
  await eventually(async () => {
    spectator.send('authenticate', { token: red.token });
    await spectator.flush();
    expect(spectator.all('authenticated')).toHaveLength(1);
  });
});

it('bounds the sockets of an address, as a trusted proxy names it', async () => {
  const from = (address: string) => TestSocket.connect(api, { headers: { 'x-forwarded-for': address } });
  const sockets: TestSocket[] = [];
  while (sockets.length < 1_000) sockets.push(...(await Promise.all(range(1, 50).map(() => from('192.0.2.1')))));
  expect(await (await from('192.0.2.1')).closed).toBe(4429);
  await (await from('192.0.2.2')).flush();
  for (const { raw } of sockets) raw.terminate();
});

it('limits the frames of a socket, and the commands of a player over all sockets', async () => {
  const match = await startMatch(red, blue, { sandbox: facing('planning') });
  const [first, second] = [await TestSocket.connect(red), await TestSocket.connect(red)];
  for (let sent = 0; sent <= 12_000; sent++) first.send('ping');
  expect(await first.until('error')).toMatchObject({ code: 'rate-limited', status: 429 });
  expect(first.all('pong')).toHaveLength(12_000);

  // So many real commands would take a minute.
  api.app.get(MatchLimits).moves.count(red.id, 11_999);
  await answer(red, match);
  second.send('command', { match: match.id, decision: 'd3', option: 'confirm' });
  expect(await second.until('error')).toMatchObject({ code: 'rate-limited', retryAfter: expect.any(Number) });
  const reply = await red.post(pathOf(match, '/commands'), { decision: 'd3', option: 'confirm' });
  expect([reply.status, Number(reply.headers['retry-after']) > 0]).toEqual([429, true]);
  await answer(blue, match);
  await api.clock.advance(60_000);
  await answer(red, match);
});

it("counts requests, changes and sockets for Prometheus, under labels that hold none of a client's text", async () => {
  const scrape = async () => (await api.get('/metrics')).text;
  const value = (text: string, name: string) => Number(text.split(`\n${name} `)[1]?.split('\n')[0] ?? 0);
  const before = await scrape();
  const match = await startMatch(red, blue, { sandbox: facing('planning') });
  await answer(red, match);
  await api.get('/v1/no-such-route').expect(404);
  await TestSocket.watch(red, match.id);
  const after = await scrape();
  const rise = (name: string) => value(after, name) - value(before, name);
  expect(rise('xwing_changes_total{type="join"}')).toBe(1);
  expect(rise('xwing_http_request_seconds_count{method="POST",route="/v1/matches/:id/commands",status="200"}')).toBe(1);
  expect(value(after, 'xwing_sockets')).toBeGreaterThan(0);
  expect(value(after, 'process_resident_memory_bytes')).toBeGreaterThan(0);
  expect(after).not.toMatch(new RegExp(`no-such-route|${match.id}`));
});
