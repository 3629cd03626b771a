// Every operation in openapi.yaml, tried by nobody, a stranger, the opponent and the owner, in that order.
import { CLIENT_EVENTS } from '../../src/matches/socket/client-frames.js';
import { SCOPES } from '../../src/players/players.responses.js';
import { Client, TestSocket, useServer } from '../support/index.js';
import { answer, facing, newPlayers, nextCommand, openMatch, pathOf, ROOKIE, startMatch } from '../support/matches.js';
import { fill, OPERATIONS } from '../support/operations.js';

const api = useServer();
const SCENARIO = { format: 1, name: 'Duel', sides: { red: {}, blue: {} } };
const PRIVATE = { visibility: 'private', sandbox: facing('planning') };

/** Things of the owner's, made afresh for each operation: the `id` of the path, and the body. */
const things = {
  nothing: async () => ({}),
  newSquad: async () => ({ body: ROOKIE }),
  container: async () => ({ body: { container: [ROOKIE] } }),
  newScenario: async () => ({ body: SCENARIO }),
  scenario: async (owner) => ({ id: (await owner.post('/v1/missions', SCENARIO).expect(201)).id }),
  token: async (owner) => ({ id: (await owner.all('/v1/tokens'))[0].id }),
  squad: async (owner) => ({ id: (await owner.post('/v1/squads', ROOKIE).expect(201)).id, body: ROOKIE }),
  seatWithSquad: async (owner) => {
    const seats = [
      { side: 'red', controller: 'me', squadId: (await things.squad(owner)).id },
      { side: 'blue', controller: 'open' },
    ];
    return { body: { mission: 'dogfight', seats } };
  },
  openMatch: async (owner) => ({ id: (await openMatch(owner, PRIVATE)).id }),
  match: async (owner, opponent) => ({ id: (await startMatch(owner, opponent, PRIVATE)).id }),
  decision: async (owner, opponent) => {
    const match = await things.match(owner, opponent);
    return { ...match, body: await nextCommand(owner, match) };
  },
  batch: async (owner, opponent) => {
    const { id, body } = await things.decision(owner, opponent);
    return { id, body: { commands: [body] } };
  },
  orders: async (owner, opponent) => ({ ...(await things.match(owner, opponent)), body: { obvious: true } }),
  seat: async (owner, opponent) => ({ ...(await things.match(owner, opponent)), body: { seat: 0 } }),
  password: async () => ({ body: { password: 'stay on target' } }),
  terms: async () => ({ body: { label: 'Mine' } }),
  challenge: async (owner, opponent) => {
    const seats = [
      { side: 'red', controller: 'me' },
      { side: 'blue', controller: 'open', for: owner.id },
    ];
    return {
      id: (await opponent.post('/v1/matches', { mission: 'dogfight', visibility: 'private', seats }).expect(201)).id,
    };
  },
  move: async (owner, opponent) => {
    const match = await things.match(owner, opponent);
    await answer(owner, match);
    return { ...match, body: { version: 1 } };
  },
  takeback: async (owner, opponent) => {
    const match = await things.move(owner, opponent);
    await opponent.post(pathOf(match, '/takeback'), match.body).expect(200);
    return match;
  },
  soloMatch: (owner) => things.finishedMatch(owner, owner),
  finishedMatch: async (owner, opponent) => {
    const match = await things.match(owner, opponent);
    await owner.post(pathOf(match, '/concede')).expect(200);
    return match;
  },
};

const ANYONE = [200, 200, 200, 200];
const OWN = [401, 200, 200, 200];
const OWNER_ONLY = (status = 200) => [401, 404, 404, status];
const SEATS_ONLY = [404, 404, 200, 200];

const GUARDED: Record<string, [keyof typeof things, number[]]> = {
  'GET /v1/players/me': ['nothing', OWN],
  'GET /v1/players/me/stats': ['nothing', OWN],
  'PUT /v1/players/me/password': ['password', [401, 204, 204, 204]],
  'DELETE /v1/players/me': ['nothing', [401, 204, 204, 204]],
  'POST /v1/tokens': ['terms', [400, 201, 201, 201]],
  'GET /v1/tokens': ['token', OWN],
  'DELETE /v1/tokens/{id}': ['token', OWNER_ONLY(204)],
  'GET /v1/squads': ['squad', OWN],
  'POST /v1/squads': ['newSquad', [401, 201, 201, 201]],
  'POST /v1/squads/import': ['container', [401, 201, 201, 201]],
  'GET /v1/squads/{id}': ['squad', OWNER_ONLY()],
  'PUT /v1/squads/{id}': ['squad', OWNER_ONLY()],
  'DELETE /v1/squads/{id}': ['squad', OWNER_ONLY(204)],
  'GET /v1/squads/{id}/xws': ['squad', OWNER_ONLY()],
  'GET /v1/squads/{id}/text': ['squad', OWNER_ONLY()],
  'PUT /v1/squads/{id}/share': ['squad', OWNER_ONLY()],
  'DELETE /v1/squads/{id}/share': ['squad', OWNER_ONLY(204)],
  'POST /v1/squads/validate': ['newSquad', ANYONE],
  'POST /v1/squads/options': ['newSquad', ANYONE],
  'POST /v1/squads/parse': ['newSquad', ANYONE],
  'GET /v1/players/me/collection': ['nothing', OWN],
  'PUT /v1/players/me/collection': ['nothing', OWN],
  'GET /v1/missions': ['nothing', ANYONE],
  'POST /v1/missions': ['newScenario', [401, 201, 201, 201]],
  'DELETE /v1/missions/{id}': ['scenario', OWNER_ONLY(204)],
  'GET /v1/matches/finished': ['soloMatch', ANYONE],
  'GET /v1/matches': ['openMatch', ANYONE],
  'POST /v1/matches': ['seatWithSquad', OWNER_ONLY(201)],
  'POST /v1/matches/{id}/join': ['openMatch', OWNER_ONLY()],
  'DELETE /v1/matches/{id}': ['openMatch', OWNER_ONLY(204)],
  'POST /v1/matches/{id}/commands': ['decision', [401, 404, 403, 200]],
  'POST /v1/matches/{id}/commands/batch': ['batch', [401, 404, 403, 200]],
  'GET /v1/matches/{id}/seats/{seat}/orders': ['orders', [401, 404, 403, 200]],
  'PUT /v1/matches/{id}/seats/{seat}/orders': ['orders', [401, 404, 403, 200]],
  'POST /v1/matches/{id}/concede': ['seat', [401, 404, 403, 200]],
  'POST /v1/matches/{id}/decline': ['challenge', [401, 404, 403, 200]],
  'POST /v1/matches/{id}/leave': ['openMatch', OWNER_ONLY()],
  'POST /v1/matches/{id}/publish': ['match', [401, 404, 200, 200]],
  'POST /v1/matches/{id}/takeback': ['move', [401, 404, 200, 409]],
  'POST /v1/matches/{id}/takeback/accept': ['takeback', [401, 404, 409, 200]],
  'POST /v1/matches/{id}/takeback/decline': ['takeback', [401, 404, 200, 409]],
  'GET /v1/feed': ['soloMatch', OWN],
  'POST /v1/matches/{id}/fork': ['finishedMatch', [401, 404, 201, 201]],
  'GET /v1/matches/{id}': ['match', SEATS_ONLY],
  'GET /v1/matches/{id}/updates': ['match', SEATS_ONLY],
  'GET /v1/matches/{id}/board.svg': ['match', SEATS_ONLY],
  'GET /v1/matches/{id}/board.png': ['match', SEATS_ONLY],
  'GET /v1/matches/{id}/stats': ['match', SEATS_ONLY],
  'GET /v1/matches/{id}/export': ['finishedMatch', SEATS_ONLY],
};

const named = OPERATIONS.map((operation) => [`${operation.method} ${operation.path}`, operation] as const);
const guarded = named.filter(([, { auth }]) => auth !== 'none');

it('has a rule for each operation that reads a token', () => {
  expect(guarded.map(([name]) => name).sort()).toEqual(Object.keys(GUARDED).sort());
});

it.each(guarded)('%s lets in whom it should', async (name, operation) => {
  const [[owner, opponent], stranger] = [await newPlayers(api), await api.newPlayer()];
  const [thing, expected] = GUARDED[name]!;
  const { id, body }: any = await things[thing](owner, opponent);
  const replies = [];
  for (const caller of [api, stranger, opponent, owner]) {
    replies.push(await caller.send(operation.method, fill(operation, { id }), operation.body && body));
  }
  expect(replies.map(({ status }) => status)).toEqual(expected);
  // A list holds the owner's thing for the owner alone.
  if (id && !operation.path.includes('{id}')) {
    expect(replies.map(({ text }) => text.includes(id))).toEqual([false, false, false, true]);
  }
});

it('answers every other operation alike, whoever asks', async () => {
  const [owner, stranger] = await newPlayers(api);
  for (const [name, operation] of named.filter(([, { auth }]) => auth === 'none')) {
    const path = fill(operation, { id: operation.path.includes('players') ? owner.id : undefined });
    const replies = [];
    for (const caller of [api, stranger, owner])
      replies.push(await caller.send(operation.method, path, operation.body && ROOKIE));
    const answers = new Set(replies.map(({ status, text }) => (path === '/metrics' ? status : `${status} ${text}`)));
    expect([name, answers.size, [401, 403].includes(replies[0]!.status)]).toEqual([name, 1, false]);
  }
});

describe('a token with one scope', () => {
  const tokensOf = async (terms = {}) => {
    const player = await api.newPlayer();
    const made = SCOPES.map((scope) => player.post('/v1/tokens', { scopes: [scope], ...terms }).expect(201));
    return (await Promise.all(made)).map(({ token }) => new Client(api.url, token));
  };

  function allowed(name: string) {
    if (name === 'GET /v1/players/me') return [...SCOPES];
    if (/tokens|password|players\/me$/.test(name)) return ['account'];
    const area = /squads|collection/.test(name) ? 'squads' : /v1\/missions/.test(name) ? 'missions' : 'play';
    return /^GET|\/(validate|options|parse)$/.test(name) ? ['read', area] : [area];
  }

  it.each(guarded)('opens %s only if it should', async (name, operation) => {
    const opened = [];
    for (const [place, client] of (await tokensOf()).entries()) {
      const { body } = await client.send(
        operation.method,
        fill(operation, { id: crypto.randomUUID(), seat: '0' }),
        operation.body && {},
      );
      if (body?.code !== 'insufficient-scope') opened.push(SCOPES[place]);
    }
    expect(opened).toEqual(allowed(name));
  });

  it.each(CLIENT_EVENTS)('may send the frame %s only if it should', async (event) => {
    const opened = [];
    for (const [place, client] of (await tokensOf()).entries()) {
      const socket = await TestSocket.connect(client);
      socket.send(event, {});
      if (['read', 'play'].includes(SCOPES[place]!)) await socket.flush();
      else expect(await socket.closed).toBe(4401);
      if (!socket.all('error').some(({ code }) => code === 'insufficient-scope')) opened.push(SCOPES[place]);
    }
    expect(opened).toEqual(/subscribe|ping|authenticate/.test(event) ? ['read', 'play'] : ['play']);
  });

  it('opens nothing once it has expired, and its socket is closed', async () => {
    const [reader] = await tokensOf({ expiresIn: 5 });
    const socket = await TestSocket.connect(reader!);
    await socket.until('authenticated');
    await api.clock.advance(5_000);
    expect(await socket.closed).toBe(4401);
    for (const [, operation] of guarded)
      await reader!
        .send(operation.method, fill(operation, { id: crypto.randomUUID(), seat: '0' }), operation.body && {})
        .expect(401, 'token-expired');
  });
});
