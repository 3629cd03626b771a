// Sends what /docs fills in. Only ids that the server hands out are put in: they can have no example that works.
import { requestExample } from '../scripts/openapi/request-examples.js';
import { assertValid, socketSpec } from './support/contract.js';
import { type Player, spec, TestSocket, useServer } from './support/index.js';
import { answer, facing, openMatch, pathOf, playOut, ROOKIE, startMatch } from './support/matches.js';
import { fill, type Operation, OPERATIONS, resolve } from './support/operations.js';

const api = useServer();
const schemas = spec.components.schemas;

/** Path parameters, and the `decision` of a command. */
type Ids = Record<string, string>;
type Stage = (caller: Player) => Promise<Ids>;

/** The caller's Academy Pilot is to choose an action, at a version past that of any example. */
async function choosingAction(caller: Player, other?: Player): Promise<Ids> {
  const red = other ?? (await api.newPlayer());
  let match = await startMatch(red, caller, { sandbox: facing('planning') });
  while (match.pending[0]?.kind !== 'action' || match.pending[0].seat !== 1 || match.round < 2) {
    ({ match } = await answer([red, caller][match.waitingFor[0]]!, match));
  }
  return { id: match.id, decision: match.pending[0].id };
}

const askedToGoBack: Stage = async (caller) => {
  const other = await api.newPlayer();
  const { id } = await choosingAction(caller, other);
  await other.post(pathOf({ id }, '/takeback'), { version: 2 }).expect(200);
  return { id };
};

const savedSquad: Stage = async (caller) => ({ id: (await caller.post('/v1/squads', ROOKIE).expect(201)).id });

/** What must exist first, by operation or else by the start of its path. */
const STAGES: Record<string, Stage> = {
  '/v1/squads/{id}': savedSquad,
  '/v1/matches/{id}': async (caller) => ({ id: (await startMatch(caller, await api.newPlayer())).id }),
  getSharedSquad: async (caller) => {
    const { id } = await savedSquad(caller);
    return { code: (await caller.put(`/v1/squads/${id}/share`).expect(200)).shareCode };
  },
  withdrawScenario: async (caller) => {
    const document = await caller.get('/v1/missions/ambush/document').expect(200);
    return { id: (await caller.post('/v1/missions', document).expect(201)).id };
  },
  joinMatch: async () => ({ id: (await openMatch(await api.newPlayer())).id }),
  forkMatch: async (caller) => {
    const players = [caller, await api.newPlayer()];
    const match = await startMatch(caller, players[1]!, { sandbox: facing('combat'), options: { maxRounds: 1 } });
    await playOut(players, match);
    return { id: match.id };
  },
  sendCommand: choosingAction,
  sendBatch: choosingAction,
  askTakeback: choosingAction,
  acceptTakeback: askedToGoBack,
  declineTakeback: askedToGoBack,
};

const withIds = (body: unknown, { decision }: Ids) =>
  body && JSON.parse(JSON.stringify(body), (key, value) => (key === 'decision' && decision) || value);

/** The body with each of the optional parts that have examples of their own, one at a time. */
function variants(body: any, reference: any): [string, unknown][] {
  const schema = resolve(reference);
  if (reference.examples ?? schema.examples) return [];
  if (schema.items) return variants(body[0], schema.items).map(([name, item]) => [name, [item]]);
  return Object.entries<any>(schema.properties ?? {}).flatMap(([name, field]) => {
    const own = body[name] ?? (hasExample(field) ? requestExample(field, schemas, name) : undefined);
    if (own === undefined) return [];
    const inner = variants(own, field).map(([path, value]) => [`${name}.${path}`, value]);
    return [...(name in body ? [] : [[name, own]]), ...inner].map(([path, value]): [string, unknown] => [
      path,
      { ...body, [name]: value },
    ]);
  });
}

function hasExample(reference: any): boolean {
  const { examples, enum: closed, 'x-extensible-enum': open, items, properties = {} } = resolve(reference);
  const inner = [items ?? [], Object.values(properties)].flat();
  return Boolean(reference.examples ?? (examples && !closed && !open)) || inner.some(hasExample);
}

function requestsOf(operation: Operation) {
  const { requestBody } = spec.paths[operation.path][operation.method.toLowerCase()];
  const bodies = Object.entries<any>(requestBody?.content ?? {}).flatMap(([type, { schema, examples }]) => {
    const whole = Object.entries<any>(examples).map(([name, { value }]) => [name, value]);
    const all = [...whole, ...(examples.usual ? variants(examples.usual.value, schema) : [])];
    return all.map(([name, body]) => ({ name, body, type }));
  });
  const hasParameters = operation.parameters.some(({ schema }) => schema.examples);
  return bodies.length === 0 && hasParameters ? [{ name: 'parameters', body: undefined, type: '' }] : bodies;
}

const examplesIn = ({ parameters }: Operation, place: string) =>
  Object.fromEntries(
    parameters.flatMap(({ name, schema, in: at }) =>
      at === place && schema.examples ? [[name, schema.examples[0]]] : [],
    ),
  );

// In the order of the page, so the player who signs up can log in.
it.each(OPERATIONS.flatMap((operation) => requestsOf(operation).map((request) => ({ operation, ...request }))))(
  'accepts the example of $operation.id: $name',
  async ({ operation, body, type }) => {
    const caller = await api.newPlayer({ password: operation.id === 'setPassword' ? 'stay on target' : undefined });
    const stage = STAGES[operation.id] ?? STAGES[operation.path.split('/', 4).join('/')];
    const ids = (await stage?.(caller)) ?? {};
    const path = fill(operation, ids);
    if (path.includes('undefined')) throw new Error(`Add to STAGES what ${operation.path} needs.`);
    const url = `${path}?${new URLSearchParams(examplesIn(operation, 'query'))}`;
    const headers = { 'content-type': type, ...examplesIn(operation, 'header') };

    const reply = await caller.send(operation.method, url, withIds(body, ids), headers);
    expect(reply.status < 300 ? 'accepted' : `${JSON.stringify(body)}: ${reply.text}`).toBe('accepted');
    expect(reply.body?.violations ?? []).toEqual([]);
    if (reply.body?.expiresAt) expect(Date.parse(reply.body.expiresAt) - api.clock.now()).toBeGreaterThan(3600_000);
  },
);

it('has no example of an Idempotency-Key, which would work only once', () => {
  expect(OPERATIONS.filter((operation) => 'Idempotency-Key' in examplesIn(operation, 'header'))).toEqual([]);
});

it("accepts asyncapi.yaml's example of a command", async () => {
  const caller = await api.newPlayer();
  const { id, decision } = await choosingAction(caller);
  const [option] = socketSpec.components.schemas.CommandFrame.schema.properties.option.examples;
  const socket = await TestSocket.connect(caller);
  socket.send('command', { match: id, decision, option });
  expect(await socket.until('ack')).toMatchObject({ matchId: id });
});

it('has only examples that fit their schemas', () => {
  const faults: string[] = [];
  const check = (schema: any, pointer: string[]) => {
    for (const example of schema.examples ?? []) {
      try {
        assertValid(pointer, example, pointer.join('.'));
      } catch (error) {
        faults.push((error as Error).message);
      }
    }
    for (const [name, field] of Object.entries(schema.properties ?? {})) check(field, [...pointer, 'properties', name]);
  };
  for (const [name, schema] of Object.entries(schemas)) check(schema, ['components', 'schemas', name]);
  expect(faults).toEqual([]);
});
