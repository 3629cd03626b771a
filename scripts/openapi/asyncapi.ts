import type { CLIENT_EVENTS } from '../../src/matches/socket/client-frames.js';
import type { ServerFrames } from '../../src/matches/socket/server-frames.js';
import { nameIn, pascal, refTo, type Schema, type Schemas, walk } from './schema.js';

/** The type whose properties are the `data` of the server's frames. A client's are DTOs, named as `dataName` has it. */
export const SERVER_FRAMES = 'ServerFrames';

const DESCRIPTION = `Pushes a match's updates and takes commands. Each frame is JSON text, \`{event, data}\`.

- Matches, events and commands have the schemas of \`openapi.yaml\`, which must lie beside this document.
- Later releases add frames, fields and enum values. A client must ignore those that it does not know.
- To resume after a drop, subscribe with \`after\`. No update is missed or repeated.
- Limits and close codes are in the manual's page on the WebSocket.`;

const FROM_CLIENT: Record<(typeof CLIENT_EVENTS)[number], { summary: string; answers: (keyof ServerFrames)[] }> = {
  authenticate: { summary: 'Act as a player. Without it, the socket is a spectator.', answers: ['authenticated'] },
  subscribe: {
    summary: 'Follow a match: each stored update after `after`, if that is given, then a snapshot, then live updates.',
    answers: ['update', 'snapshot'],
  },
  unsubscribe: { summary: 'Stop following a match.', answers: [] },
  batch: { summary: 'Answer several decisions that are open together, all or none.', answers: ['ack'] },
  orders: {
    summary: "Replace a seat's standing orders. The version in the `ack` is the one that they found.",
    answers: ['ack'],
  },
  command: { summary: 'Answer a decision.', answers: ['ack'] },
  takeback: { summary: 'Ask for a take-back, or accept or decline one.', answers: ['ack'] },
  'subscribe-feed': {
    summary: "Follow the player's feed: a page at once, then one whenever it grows.",
    answers: ['feed'],
  },
  'unsubscribe-feed': { summary: 'Stop following the feed.', answers: [] },
  ping: { summary: 'Ask whether the connection is alive.', answers: ['pong'] },
};

const FROM_SERVER: Record<keyof ServerFrames, string> = {
  authenticated: 'The token is good.',
  snapshot: 'The whole match as this socket may see it. It replaces any earlier view.',
  update:
    'One version of a match. A live update carries `match` under `state: full`, and under `state: patch` a `patch` ' +
    'to the view before it. A stored update, sent on resuming, carries neither.',
  ack: 'A command is committed.',
  'your-turn': 'A match that this socket does not follow has begun to wait for its player. It may be repeated.',
  feed: 'A page of the feed, as `GET /v1/feed` gives it.',
  pong: 'The answer to a ping.',
  error: 'A refusal, as HTTP would give it. One that answers no frame ends the subscription to its `matchId`.',
};

const EVENTS = [...Object.keys(FROM_CLIENT), ...Object.keys(FROM_SERVER)];
const CHANNEL = { $ref: '#/channels/socket' };

const dataName = (event: string): string => `${pascal(event)}Frame`;
const messages = (events: readonly string[]): object[] =>
  events.map((event) => ({ $ref: `${CHANNEL.$ref}/messages/${event}` }));

export const SERVER_FRAME_NAMES = Object.keys(FROM_SERVER).map(dataName);

/** The schema of each frame's `data`. */
export function frameSchemas(known: Schemas): Schemas {
  return Object.fromEntries(
    EVENTS.map((event) => {
      const schema = known[SERVER_FRAMES]?.properties?.[event] ?? known[dataName(event)];
      if (!schema) throw new Error(`The frame ${event} has no schema.`);
      // A field that has a default may be left out.
      const required = schema.required?.filter((name) => schema.properties?.[name]?.default === undefined);
      return [dataName(event), { ...structuredClone(schema), required }];
    }),
  );
}

/**
 * Refers to openapi.yaml for any schema that is not our `own`. AsyncAPI's dialect would misread OpenAPI's
 * `discriminator`, which plain JSON Schema ignores. Generators name a class by its `title`.
 */
function asJsonSchema(title: string, original: Schema, own: Schemas): object {
  const schema = { title, ...structuredClone(original) };
  walk(schema, (part) => {
    if (part.$ref) part.$ref = nameIn(part.$ref) in own ? `${part.$ref}/schema` : `./openapi.yaml${part.$ref}`;
  });
  return { schemaFormat: 'application/schema+yaml;version=draft-07', schema };
}

function messageFor(event: string, summary: string, own: Schemas): [string, object] {
  const schema = {
    type: 'object',
    properties: { event: { type: 'string', const: event }, data: { $ref: refTo(dataName(event)) } },
    required: event === 'ping' ? ['event'] : ['event', 'data'],
  };
  return [event, { name: event, summary, payload: asJsonSchema(`${pascal(event)}Message`, schema, own) }];
}

/** `own` holds the schemas that only frames use. */
export function describeSocket({ title, version }: { title: string; version: string }, own: Schemas): object {
  const requests = Object.entries(FROM_CLIENT).map(([event, { summary, answers }]): [string, object] => [
    `receive${pascal(event)}`,
    {
      action: 'receive',
      summary,
      channel: CHANNEL,
      messages: messages([event]),
      reply: { channel: CHANNEL, messages: messages([...answers, 'error']) },
    },
  ]);
  return {
    asyncapi: '3.1.0',
    info: { title: `${title} WebSocket`, version, description: DESCRIPTION, license: { name: 'MIT' } },
    defaultContentType: 'application/json',
    servers: { local: { host: '127.0.0.1:3000', protocol: 'ws', description: 'A server with the default settings.' } },
    channels: {
      socket: {
        address: '/v1/ws',
        messages: Object.fromEntries(EVENTS.map((event) => [event, { $ref: `#/components/messages/${event}` }])),
        bindings: {
          ws: {
            method: 'GET',
            headers: {
              type: 'object',
              properties: { Authorization: { type: 'string', description: '`Bearer <token>`, for `authenticate`.' } },
            },
          },
        },
      },
    },
    operations: {
      ...Object.fromEntries(requests),
      sendNews: {
        action: 'send',
        summary: 'What the server sends unasked.',
        channel: CHANNEL,
        messages: messages(['update', 'snapshot', 'your-turn', 'feed', 'error']),
      },
    },
    components: {
      messages: Object.fromEntries([
        ...Object.entries(FROM_CLIENT).map(([event, { summary }]) => messageFor(event, summary, own)),
        ...Object.entries(FROM_SERVER).map(([event, summary]) => messageFor(event, summary, own)),
      ]),
      schemas: Object.fromEntries(Object.entries(own).map(([name, schema]) => [name, asJsonSchema(name, schema, own)])),
    },
  };
}
