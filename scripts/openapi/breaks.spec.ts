import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packageFile } from '../../src/platform/package.js';
import { breakingChanges } from './breaks.js';

const read = (path: string) => parse(readFileSync(packageFile(`${path}.yaml`), 'utf8'));
const contractIn = (folder: string) => ({ openapi: read(`${folder}/openapi`), asyncapi: read(`${folder}/asyncapi`) });
const [released, today] = [contractIn('test/fixtures/released'), contractIn('.')];

type Change = (parts: ReturnType<typeof partsOf>) => unknown;

const partsOf = ({ openapi, asyncapi }) => ({
  paths: openapi.paths,
  matches: openapi.paths['/v1/matches'],
  types: openapi.components.schemas,
  socket: asyncapi,
  frame: (name: string) => asyncapi.components.schemas[`${name}Frame`].schema,
});

function breaksAfter(change: Change, from = released, since = released) {
  const contract = structuredClone(from);
  change(partsOf(contract));
  return breakingChanges(since, contract).join('\n');
}

const without = (list: string[], name: string) => list.splice(list.indexOf(name), 1);

const ROUTE_BREAKS: [string, Change][] = [
  ['GET /v1/matches is gone', ({ matches }) => delete matches.get],
  ['is no longer called listMatches', ({ matches }) => (matches.get.operationId = 'findMatches')],
  ['now needs a token', ({ matches }) => matches.get.security.shift()],
  [
    'parameters.query:awaiting is gone',
    ({ matches: { get } }) => (get.parameters = get.parameters.filter(({ name }) => name !== 'awaiting')),
  ],
  ['POST /v1/matches 201 has lost its header Location', ({ matches }) => delete matches.post.responses[201].headers],
  ['201.round is gone', ({ types }) => delete types.Match.properties.round],
  ['201.round is no longer always there', ({ types }) => without(types.Match.required, 'round')],
  ['201.round may now be null', ({ types }) => (types.Match.properties.round.type = ['number', 'null'])],
  ['201.ships[].hull is no longer', ({ types }) => (types.ShipView.properties.hull.type = 'string')],
  ['has lost "cancelled"', ({ types }) => without(types.MatchStatus.enum, 'cancelled')],
  ['.events[].results is gone', ({ types }) => delete types.GameEventDiceRolled.properties.results],
  [
    '.events[].type has lost "dice-rolled"',
    ({ types }) => (types.GameEventDiceRolled.properties.type.const = 'rolled'),
  ],
  ['body.clock is gone', ({ types }) => delete types.CreateMatchRequest.properties.clock],
  ['body.clock is now required', ({ types }) => types.CreateMatchRequest.required.push('clock')],
  ['body.clock.seconds has a stricter maximum', ({ types }) => types.ClockRequest.properties.seconds.maximum--],
];

const SOCKET_BREAKS: [string, Change][] = [
  ['The socket is no longer at /v1/ws', ({ socket }) => (socket.channels.socket.address = '/v1/socket')],
  ['operation receivePing is gone', ({ socket }) => delete socket.operations.receivePing],
  ['The frame pong is gone from receivePing', ({ socket }) => socket.operations.receivePing.reply.messages.shift()],
  [
    'The frame ack.event has lost "ack"',
    ({ socket }) => (socket.components.messages.ack.payload.schema.properties.event.const = 'done'),
  ],
  ['The frame ack.data.version is gone', ({ frame }) => delete frame('Ack').properties.version],
  ['The frame ack.data.version is no longer always there', ({ frame }) => without(frame('Ack').required, 'version')],
  ['The frame command.data.idempotencyKey is gone', ({ frame }) => delete frame('Command').properties.idempotencyKey],
  ['The frame command.data.requestId is now required', ({ frame }) => frame('Command').required.push('requestId')],
  [
    'The frame command.data.option has a stricter maxLength',
    ({ frame }) => frame('Command').properties.option.maxLength--,
  ],
  ['The frame snapshot.data.match.round is gone', ({ types }) => delete types.Match.properties.round],
];

const ROUTE_ADDITIONS: [string, Change][] = [
  ['a route', ({ paths, matches }) => (paths['/v1/leagues'] = { get: { ...matches.get, operationId: 'listLeagues' } })],
  [
    'a parameter',
    ({ matches }) => matches.get.parameters.push({ name: 'title', in: 'query', schema: { type: 'string' } }),
  ],
  ['an optional field of a request', ({ types }) => (types.CreateMatchRequest.properties.title = { type: 'string' })],
  ['a wider limit', ({ types }) => types.ClockRequest.properties.seconds.maximum++],
  [
    'a field of an answer',
    ({ types: { Match } }) => {
      Match.properties.weather = { type: 'string' };
      Match.required.push('weather');
    },
  ],
  ['a status', ({ types }) => types.MatchStatus.enum.push('paused')],
  [
    'an event type',
    ({ types }) => {
      const $ref = '#/components/schemas/GameEventStorm';
      types.GameEventStorm = {
        type: 'object',
        properties: { type: { type: 'string', const: 'storm' } },
        required: ['type'],
      };
      const union: any = Object.values(types).find((type: any) => type.discriminator?.mapping?.['dice-rolled']);
      union.oneOf.unshift({ $ref });
      union.discriminator.mapping.storm = $ref;
    },
  ],
];

const SOCKET_ADDITIONS: [string, Change][] = [
  [
    'a frame',
    ({ socket }) => {
      socket.components.messages.notice = { name: 'notice', payload: { schema: { type: 'object' } } };
      socket.channels.socket.messages.notice = { $ref: '#/components/messages/notice' };
      socket.operations.sendNews.messages.unshift({ $ref: '#/channels/socket/messages/notice' });
    },
  ],
  ["an optional field of a client's frame", ({ frame }) => (frame('Command').properties.note = { type: 'string' })],
  [
    "a field of the server's frame",
    ({ frame }) => {
      frame('Ack').properties.round = { type: 'number' };
      frame('Ack').required.push('round');
    },
  ],
];

it.each([...ROUTE_BREAKS, ...SOCKET_BREAKS])('finds that %s', (fault, change) => {
  expect(breaksAfter(change)).toContain(fault);
});

it('finds that a type which the client exports is gone', () => {
  expect(breaksAfter(({ types }) => delete types.Deadline)).toContain('The type Deadline is gone');
  expect(breaksAfter(({ socket }) => delete socket.components.schemas.AckFrame)).toContain('The type AckFrame is gone');
});

it('finds that a request no longer takes fields that it does not know', () => {
  const open = structuredClone(released);
  delete partsOf(open).frame('Ping').additionalProperties;
  expect(breakingChanges(open, released)).toEqual(['The frame ping.data has a stricter additionalProperties']);
});

it.each([...ROUTE_ADDITIONS, ...SOCKET_ADDITIONS])('allows the addition of %s', (_, change) => {
  expect(breaksAfter(change)).toBe('');
});

describe('with whole numbers, open enums, fallbacks and named inner objects', () => {
  const BREAKS: [string, Change][] = [
    ['has lost "cancelled"', ({ types }) => without(types.MatchStatus['x-extensible-enum'], 'cancelled')],
    ['.status no longer lists its values', ({ types }) => delete types.MatchStatus['x-extensible-enum']],
    ['faction has lost "scum"', ({ types }) => without(types.Faction['x-extensible-enum'], 'scum')],
    [
      '.events[].type has lost "dial-cleared"',
      ({ types: { KnownMatchEvent: known } }) =>
        (known.oneOf = known.oneOf.filter(({ $ref }) => !$ref.endsWith('DialCleared'))),
    ],
    ['.ships[].tokens.focus is gone', ({ types }) => delete types.ShipViewTokens.properties.focus],
    ['.ships[].hull is no longer', ({ types }) => (types.ShipView.properties.hull.type = 'string')],
    ['.version may now be number', ({ types }) => (types.Match.properties.version.type = 'number')],
    ['body.pose.x is no longer number', ({ types }) => (types.CalculatorPose.properties.x.type = 'integer')],
    ['body.input.x is no longer number', ({ types }) => (types.Millimetres.type = 'integer')],
  ];

  it.each(BREAKS)('still finds that %s', (fault, change) => {
    expect(breaksAfter(change, today)).toContain(fault);
    expect(breaksAfter(change, today, today)).toContain(fault);
  });

  it('finds that events of later types no longer have a field that the fallback promised', () => {
    const change = ({ types }) => without(types.UnknownMatchEvent.required, 'text');
    expect(breaksAfter(change, today, today)).toContain('(unknown).text is no longer always there');
  });

  it('allows the addition of a known value', () => {
    expect(breaksAfter(({ types }) => types.MatchStatus['x-extensible-enum'].push('paused'), today, today)).toBe('');
  });
});
