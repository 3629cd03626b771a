// Seeded, so a failure repeats. FUZZ_SEED and FUZZ_RUNS try other and more cases.
import fc from 'fast-check';
import { CLIENT_EVENTS } from '../../src/matches/socket/client-frames.js';
import {
  createDatabase,
  eventually,
  LONG_TEST_MS,
  type Player,
  spawnServer,
  type TestDatabase,
  TestSocket,
} from '../support/index.js';
import { junk, junkText, nearly, onTheWire } from '../support/malformed.js';
import { ACADEMY, facing, openMatch, pathOf, ROOKIE, startMatch } from '../support/matches.js';
import { fill, type Operation, OPERATIONS } from '../support/operations.js';

const seed = Number(process.env.FUZZ_SEED ?? 1977);
const numRuns = Number(process.env.FUZZ_RUNS ?? 30);
const PASSWORD = 'stay on target';
const WITHIN_MS = 60_000 + numRuns * 1_000;

let database: TestDatabase, server: Awaited<ReturnType<typeof spawnServer>>;
let player: Player, known: Record<string, unknown[]>, ids: Record<string, string[]>;

beforeAll(async () => {
  database = await createDatabase();
  server = await spawnServer(database, { LOG_LEVEL: 'trace' });
  player = await server.newPlayer({ name: 'Porkins', password: PASSWORD });
  const [placing, planning, finished] = [
    await startMatch(player, player),
    await startMatch(player, player, { sandbox: facing('planning') }),
    await startMatch(player, player),
  ];
  await player.post(pathOf(finished, '/concede')).expect(200);
  const squad = await player.post('/v1/squads', ROOKIE).expect(201);
  const matches = [placing, planning, finished, await openMatch(player)].map(({ id }) => id);
  const missions = ['dogfight', 'political-escort', 'trench-run'];
  ids = { matches, missions, squads: [squad.id], players: [player.id], tokens: [player.id] };
  const pending = [placing, planning].flatMap((match) => match.pending);
  known = {
    match: matches,
    mission: missions,
    side: ['red', 'blue', 'rebel', 'imperial'],
    squad: [ROOKIE, ACADEMY],
    xws: [ROOKIE, ACADEMY],
    squadId: [squad.id],
    name: ['Porkins', 'rookiepilot', 'lukeskywalker'],
    password: [PASSWORD],
    token: [player.token],
    decision: pending.map(({ id }) => id),
    option: pending.flatMap(({ options }) => options.slice(0, 2).map(({ id }) => id)),
  };
}, LONG_TEST_MS);

afterAll(async () => {
  await server.kill();
  await database.drop();
});

/** Also for a lone surrogate, which has no UTF-8 form. */
const escaped = (value: unknown) =>
  encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());

function requestsTo(operation: Operation) {
  const values = (place: string) =>
    operation.parameters
      .filter((parameter) => parameter.in === place)
      .map(({ name, schema }) => {
        const good = name === 'id' ? { id: ids[operation.path.split('/')[2]!]! } : known;
        const value = nearly(schema, good, name).map(escaped);
        return [name, place === 'path' ? value : fc.oneof(fc.constant(undefined), value)];
      });
  const present = (fields) => Object.entries<string>(fields).filter(([, value]) => value !== undefined);
  return fc
    .tuple(
      ...['path', 'query', 'header'].map((place) => fc.record(Object.fromEntries(values(place)))),
      onTheWire(nearly(operation.body, known)),
    )
    .map(([path, query, headers, body]: any[]) => ({
      url: `${fill(operation, path)}?${present(query)
        .map((pair) => pair.join('='))
        .join('&')}`,
      init: {
        method: operation.method,
        headers: { ...Object.fromEntries(present(headers)), authorization: `Bearer ${player.token}` },
        ...(operation.body && { body }),
      },
    }));
}

// Those that remove things go last, so that the others have something to work on.
const REMOVING = ['leaveMatch', 'concedeMatch', 'cancelMatch', 'deleteSquad', 'deleteAccount'];
const inOrder = OPERATIONS.toSorted((a, b) => REMOVING.indexOf(a.id) - REMOVING.indexOf(b.id));

it(
  'answers every frame, and keeps the socket',
  async () => {
    const data = fc.record(
      Object.fromEntries(
        [
          'match',
          'decision',
          'option',
          'input',
          'after',
          'state',
          'token',
          'requestId',
          'idempotencyKey',
          'inviteCode',
          'cursor',
          'step',
          'version',
        ].map((field) => [
          field,
          nearly({ examples: field === 'state' ? ['patch'] : field === 'after' ? [-1, 1] : [] }, known, field),
        ]),
      ),
      { requiredKeys: ['match'] },
    );
    const command = nearly({ $ref: '#/components/schemas/CommandRequest' }, known).map((fields) => ({
      match: ids.matches![0],
      ...(fields as object),
    }));
    const frames = fc.oneof(
      fc.record({
        event: fc.oneof(junkText, ...CLIENT_EVENTS.map((event) => fc.constant(event))),
        data: fc.oneof(junk, data),
      }),
      fc.record({ event: fc.constant('command'), data: command }),
    );
    const socket = await TestSocket.connect(player);
    for (const text of fc.sample(onTheWire(frames), { seed, numRuns: numRuns * 20 })) {
      socket.raw.send(text);
      socket.raw.send(Buffer.from(text).reverse());
    }
    await socket.flush();
    const errors = socket.all('error');
    expect(errors.length).toBeGreaterThan(numRuns * 20);
    expect(errors.filter(({ status }) => status >= 500)).toEqual([]);
  },
  WITHIN_MS,
);

it.each(inOrder.map((operation) => [operation.id, operation] as const))(
  '%s answers anything without failing',
  async (_, operation) => {
    const takesAnything = operation.body || operation.parameters.some((parameter) => parameter.in !== 'header');
    for (const { url, init } of fc.sample(requestsTo(operation), { seed, numRuns: takesAnything ? numRuns : 2 })) {
      const reply = await fetch(server.url + url, init);
      const text = await reply.text();
      const isClear = reply.status < 400 || (reply.status < 500 && Boolean(JSON.parse(text).code));
      expect(isClear || { url, ...init, status: reply.status, text }).toBe(true);
    }
  },
  WITHIN_MS,
);

it('is still up, and has logged no fault, token or password', async () => {
  await server.get('/health/ready', { 'x-request-id': 'the-last' }).expect(200);
  await eventually(() => expect(server.output()).toContain('the-last'));
  expect(server.output().match(/.*"level":"(error|fatal)".*/g)).toBeNull();
  for (const secret of [player.token, PASSWORD]) expect(server.output()).not.toContain(secret);
});
