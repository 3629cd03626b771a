import jsonPatch from 'fast-json-patch';
import { eventually, type Player, startTestServer, TestSocket, useServer } from './support/index.js';
import {
  ACADEMY,
  answer,
  facing,
  newPlayers,
  nextCommand,
  openMatch,
  pathOf,
  playOut,
  range,
  startMatch,
} from './support/matches.js';

const api = useServer({ CORS_ORIGINS: 'https://table.example' });
let red: Player, blue: Player;
beforeEach(async () => void ([red, blue] = await newPlayers(api)));

const planning = () => startMatch(red, blue, { sandbox: facing('planning') });
const phasesIn = (updates) =>
  updates.flatMap(({ events }) =>
    events.filter(({ type }) => type === 'phase-started').map((e) => `${e.round} ${e.phase}`),
  );

it('stores and pushes the start of every phase, in order, round by round', async () => {
  const open = await openMatch(red, { options: { maxRounds: 3 }, sandbox: { seed: 'rounds' } });
  const socket = await TestSocket.watch(api, open.id);
  const match = await blue.post(pathOf(open, '/join'), { squad: ACADEMY }).expect(200);
  const { version } = (await playOut([red, blue], match)).at(-1);
  await socket.until('update', { version });

  const phases = range(1, 3).flatMap((round) =>
    ['planning', 'activation', 'combat', 'end'].map((p) => `${round} ${p}`),
  );
  const stored = await api.all(pathOf(match, '/updates?after=0'));
  expect(phasesIn(stored)).toEqual(['0 setup', ...phases]);
  expect(socket.all('update').map(({ events }) => events)).toEqual(stored.map(({ events }) => events));
  expect(socket.versions()).toEqual(range(1, version));

  let now = '0 setup';
  const touched = stored.map((update) => {
    const names = [now, ...phasesIn([update])];
    now = names.at(-1)!;
    return { version: update.version, names };
  });
  const filters = { 'round=2': /^2 /, 'phase=combat': / combat/, 'round=2&phase=end': /2 end/, 'round=9': /^9/ };
  for (const [query, pattern] of Object.entries(filters)) {
    const found = await api.all(pathOf(match, `/updates?limit=2&${query}`));
    const wanted = touched.filter(({ names }) => names.some((name) => pattern.test(name)));
    expect(found.map((update) => update.version)).toEqual(wanted.map((update) => update.version));
  }
});

it('sends patches that turn the snapshot into each full view, through taking a seat', async () => {
  const open = await openMatch(red, { options: { maxRounds: 2 }, sandbox: facing('planning', 400) });
  const [patched, full] = [
    await TestSocket.watch(blue, open.id, { state: 'patch' }),
    await TestSocket.watch(blue, open.id),
  ];
  const match = await blue.post(pathOf(open, '/join')).expect(200);
  const { version } = (await playOut([red, blue], match)).at(-1);
  for (const socket of [patched, full]) await socket.until('update', { version });

  const [first, seated] = patched.all('snapshot');
  expect(seated.match).toEqual(match);
  const views = full.all('update');
  for (const [index, { patch }] of patched.all('update').entries()) {
    expect(jsonPatch.applyPatch(first.match, patch, true).newDocument).toEqual(views[index].match);
  }
  expect(first.match).toEqual(await blue.get(pathOf(match)).expect(200));
});

it('resumes without a gap or a repeat, while the match goes on', async () => {
  const match = await startMatch(red, blue, { options: { maxRounds: 3 } });
  const sockets: TestSocket[] = [];
  let { version, status, waitingFor } = match;
  while (status === 'active') {
    // Each subscription races a command.
    const [socket, answered] = await Promise.all([
      TestSocket.watch(api, match.id, { after: 0 }),
      answer([red, blue][waitingFor[0]]!, match),
    ]);
    sockets.push(socket);
    ({ version, status, waitingFor } = answered.match);
  }
  expect(sockets.length).toBeGreaterThan(1);
  for (const socket of sockets) {
    await socket.until('update', { version });
    expect(socket.versions()).toEqual(range(1, version));
    const at = socket.frames.findIndex(({ event }) => event === 'snapshot');
    expect(socket.frames[at]!.data.match.version).toBe(at);
  }
});

it('takes commands sent straight behind the token, once for each key', async () => {
  const match = await planning();
  const command = { match: match.id, ...(await nextCommand(red, match, '4-koiogran')), idempotencyKey: 'k' };
  const [socket, rival] = [await TestSocket.connect(api), await TestSocket.watch(blue, match.id)];
  socket.send('command', { ...command, requestId: 0 });
  socket.send('subscribe', { match: match.id });
  socket.send('authenticate', { token: red.token });
  for (const requestId of [1, 2]) socket.send('command', { ...command, requestId });
  socket.send('command', { ...command, idempotencyKey: null, requestId: 3 });

  expect(await socket.until('error', { requestId: 3 })).toMatchObject({ matchId: match.id, code: 'stale-decision' });
  expect(await socket.until('error', { requestId: 0 })).toMatchObject({ status: 401, code: 'token-required' });
  expect(socket.all('ack')).toMatchObject([1, 2].map((requestId) => ({ requestId, version: 2 })));
  expect(socket.all('snapshot').map((data) => data.match.pending.length)).toEqual([0, 1]);
  expect(socket.all('update')).toMatchObject([{ events: [{ maneuver: '4-koiogran' }] }]);
  expect((await rival.until('update')).match.ships[0].dial).toEqual({ set: true, revealed: false });
  expect((await rival.until('update')).events[0]).not.toHaveProperty('maneuver');
});

it('refuses and answers frames in the order sent', async () => {
  const { id } = await planning();
  const socket = await TestSocket.connect(red);
  socket.send('command', { match: id, requestId: 1 });
  socket.send('ping', { requestId: 2 });
  socket.send('subscribe', { match: id, after: 99, requestId: 3 });
  socket.send('ping', { requestId: 4 });
  await socket.until('pong', { requestId: 4 });
  expect(socket.frames.slice(1).map(({ data }) => data.requestId)).toEqual([1, 2, 3, 4]);
});

it('announces a turn in matches that the socket does not follow', async () => {
  const open = await openMatch(red, { sandbox: facing('planning') });
  const [following, elsewhere] = [await TestSocket.watch(red, open.id), await TestSocket.watch(red, open.id)];
  elsewhere.send('unsubscribe', { match: open.id });
  await elsewhere.flush();
  await blue.post(pathOf(open, '/join')).expect(200);
  await answer(blue, open);
  await elsewhere.until('your-turn');
  for (const socket of [following, elsewhere]) await socket.flush();
  expect([elsewhere.all('your-turn'), elsewhere.versions()]).toEqual([[{ matchId: open.id }], []]);
  expect([following.all('your-turn'), following.versions()]).toEqual([[], [1, 2]]);
});

it('stops showing a private match to the invited once it starts without them', async () => {
  const { id, inviteCode } = await openMatch(red, { visibility: 'private' });
  const guest = await TestSocket.watch(api, id, { inviteCode });
  await blue.post(pathOf({ id }, '/join'), { inviteCode }).expect(200);
  guest.send('subscribe', { match: id, inviteCode, after: 0 });
  await guest.flush();
  expect(guest.all('error')).toMatchObject(Array(2).fill({ matchId: id, code: 'not-found' }));
  expect(guest.versions()).toEqual([]);
});

it('answers every bad frame, and closes on one that is too large', async () => {
  const { id } = await planning();
  const socket = await TestSocket.connect(red);
  const frames: [unknown, string][] = [
    ['{', 'malformed-json'],
    [null, 'unknown-event'],
    [{ event: 'unreadable', data: {} }, 'unknown-event'],
    [{ event: 'subscribe', data: [] }, 'invalid-request'],
    [{ event: 'subscribe', data: { match: id, state: 'some' } }, 'invalid-request'],
    [{ event: 'subscribe', data: { match: 'nope' } }, 'not-found'],
    [{ event: 'subscribe', data: { match: id, after: 99 } }, 'unknown-version'],
    [{ event: 'authenticate', data: { token: 'nope' } }, 'invalid-token'],
    [{ event: 'authenticate', data: { token: blue.token } }, 'already-authenticated'],
    [{ event: 'command', data: { match: id } }, 'invalid-request'],
  ];
  for (const [sent] of frames) socket.raw.send(typeof sent === 'string' ? sent : JSON.stringify(sent));
  await socket.flush();
  expect(socket.all('error').map(({ code }) => code)).toEqual(frames.map(([, code]) => code));
  socket.raw.send('x'.repeat(70_000));
  expect(await socket.closed).toBe(1009);
});

it('bounds the subscriptions of a socket', async () => {
  const socket = await TestSocket.connect(api);
  for (let count = 0; count < 201; count++) socket.send('subscribe', { match: (await openMatch(red)).id });
  await socket.until('error', { code: 'too-many-subscriptions' });
  expect(socket.all('snapshot')).toHaveLength(200);
});

it('cuts off a client that does not read', async () => {
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me' }));
  const { id } = await red
    .post('/v1/matches', { mission: 'dogfight', seats, sandbox: { phase: 'planning' } })
    .expect(201);
  const socket = await TestSocket.connect(red);
  socket.raw.pause();
  // Only a write tells a client that does not read that it has been cut off.
  await eventually(() => {
    range(1, 100).forEach(() => socket.send('subscribe', { match: id }));
    expect(socket.raw.readyState).not.toBe(socket.raw.OPEN);
  });
  expect(await socket.closed).toBe(1006);
});

it('cuts off a client that does not answer pings', async () => {
  const [alive, silent] = [await TestSocket.connect(api), await TestSocket.connect(api, { autoPong: false })];
  for (let beat = 0; beat < 2; beat++) {
    await api.clock.advance(30_000);
    // The first round trip brings the ping, and the second follows its pong.
    await alive.flush();
    await alive.flush();
  }
  expect(await silent.closed).toBe(1006);
});

it('closes on a bad or revoked token, and on an origin that is not allowed', async () => {
  expect(await (await TestSocket.connect({ url: api.url, token: 'nope' })).closed).toBe(4401);
  expect(await (await TestSocket.connect(api, { origin: 'https://other.example' })).closed).toBe(4403);
  const socket = await TestSocket.connect(red, { origin: 'https://table.example' });
  expect(await socket.until('authenticated')).toEqual({ player: { id: red.id, name: red.name } });
  await red.delete(`/v1/tokens/${(await red.all('/v1/tokens'))[0].id}`).expect(204);
  expect(await socket.closed).toBe(4401);
});

it('still serves a request that offers to upgrade to HTTP/2', async () => {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  await api.post('/v1/players', { name: 'Java' }, headers).expect(201);
});

it('closes with 1001 at shutdown', async () => {
  const server = await startTestServer();
  const socket = await TestSocket.connect(server);
  await server.close();
  expect(await socket.closed).toBe(1001);
});
