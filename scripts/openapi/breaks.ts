// What would break a program written against an earlier release. CONTRIBUTING.md says why no library does this.
import { makeWhole } from './numbers.js';
import { type Direction, SchemaComparison, when, within } from './schema-breaks.js';
import { nameIn, type Schema, type Schemas } from './schema.js';

interface Content {
  $ref?: string;
  required?: boolean;
  headers?: Record<string, unknown>;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  operationId: string;
  security: object[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

interface Reference {
  $ref: string;
}

interface SocketOperation {
  /** What the server does. */
  action: 'send' | 'receive';
  messages: Reference[];
  reply?: { messages: Reference[] };
}

export interface Contract {
  openapi: {
    paths: Record<string, Record<string, Operation>>;
    components: { schemas: Schemas; responses: Record<string, Content> };
  };
  asyncapi: {
    channels: Record<string, { address: string }>;
    operations: Record<string, SocketOperation>;
    components: {
      messages: Record<string, { payload: { schema: Schema } }>;
      schemas: Record<string, { schema: Schema }>;
    };
  };
}

export function breakingChanges(released: Contract, current: Contract): string[] {
  return new ContractComparison(released, current).breaks();
}

/**
 * Requests in which release 1 typed counts as `number`. The server takes what it took, so only in these is `integer`
 * no stricter.
 */
const WHOLE_ALL_ALONG = ['XwsSquad', 'XwsPilot', 'CommandInput', 'OptionValues'];

/** Release 1's way of saying a thing, put as later releases say it. */
function restated(schemas: Schemas): Schemas {
  if (!schemas.Json?.anyOf) return schemas;
  const whole = Object.fromEntries(WHOLE_ALL_ALONG.map((name) => [name, structuredClone(schemas[name] ?? {})]));
  makeWhole(whole);
  return { ...schemas, ...whole, Json: {} };
}

/** Both documents' named schemas, which the typed client exports side by side. */
function schemasOf({ openapi, asyncapi }: Contract): Schemas {
  const ofSocket = Object.entries(asyncapi.components.schemas).map(([name, { schema }]) => [name, schema] as const);
  return { ...openapi.components.schemas, ...Object.fromEntries(ofSocket) };
}

const frameNames = (messages: Reference[] = []): string[] => messages.map(({ $ref }) => nameIn($ref));

class ContractComparison {
  private readonly schemas: SchemaComparison;

  constructor(
    private readonly released: Contract,
    private readonly current: Contract,
  ) {
    this.schemas = new SchemaComparison(restated(schemasOf(released)), restated(schemasOf(current)));
  }

  breaks(): string[] {
    const types = schemasOf(this.current);
    const lostTypes = Object.keys(schemasOf(this.released)).filter((name) => !types[name]);
    const faults = [...lostTypes.map((name) => `The type ${name} is gone`), ...this.routes(), ...this.socket()];
    // A frame may be part of several operations.
    return [...new Set(faults)];
  }

  private routes(): string[] {
    return Object.entries(this.released.openapi.paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, before]) => {
        const after = this.current.openapi.paths[path]?.[method];
        return within(`${method.toUpperCase()} ${path}`, after ? this.route(before, after) : [' is gone']);
      }),
    );
  }

  private route(before: Operation, after: Operation): string[] {
    const isOpen = ({ security }: Operation): boolean =>
      security.length === 0 || security.some((scheme) => Object.keys(scheme).length === 0);
    const parametersOf = ({ parameters = [] }: Operation): Schema => ({
      properties: Object.fromEntries(parameters.map((one) => [`${one.in}:${one.name.toLowerCase()}`, one.schema])),
      required: parameters.filter(({ required }) => required).map((one) => `${one.in}:${one.name.toLowerCase()}`),
    });
    return [
      ...when(before.operationId !== after.operationId, ` is no longer called ${before.operationId}`),
      ...when(isOpen(before) && !isOpen(after), ' now needs a token'),
      ...when(after.requestBody?.required && !before.requestBody?.required, ' now needs a body'),
      ...within(' parameters', this.schemas.breaks(parametersOf(before), parametersOf(after), 'request')),
      ...within(' body', this.contents(before.requestBody ?? {}, after.requestBody ?? {}, 'request')),
      ...Object.entries(before.responses).flatMap(([status, response]) => {
        const now = after.responses[status];
        return within(` ${status}`, now ? this.contents(response, now, 'response') : [' is gone']);
      }),
    ];
  }

  private contents(before: Content, after: Content, direction: Direction): string[] {
    const was = before.$ref ? this.released.openapi.components.responses[nameIn(before.$ref)] : before;
    const now = after.$ref ? this.current.openapi.components.responses[nameIn(after.$ref)] : after;
    return [
      ...Object.keys(was?.headers ?? {}).flatMap((name) => when(!now?.headers?.[name], ` has lost its header ${name}`)),
      ...Object.entries(was?.content ?? {}).flatMap(([type, { schema = {} }]) => {
        const kept = now?.content?.[type];
        return kept ? this.schemas.breaks(schema, kept.schema ?? {}, direction) : [` is no longer ${type}`];
      }),
    ];
  }

  private socket(): string[] {
    const [was, now] = [this.released.asyncapi, this.current.asyncapi];
    return [
      ...Object.entries(was.channels).flatMap(([name, { address }]) =>
        when(now.channels[name]?.address !== address, `The socket is no longer at ${address}`),
      ),
      ...Object.entries(was.operations).flatMap(([name, before]) => {
        const after = now.operations[name];
        if (after?.action !== before.action) return [`The socket's operation ${name} is gone`];
        return [
          ...this.frames(name, before.messages, after.messages, before.action === 'receive' ? 'request' : 'response'),
          ...this.frames(name, before.reply?.messages, after.reply?.messages, 'response'),
        ];
      }),
    ];
  }

  private frames(
    operation: string,
    before: Reference[] | undefined,
    after: Reference[] | undefined,
    direction: Direction,
  ): string[] {
    return frameNames(before).flatMap((name) => {
      const [was, now] = [this.released, this.current].map(
        ({ asyncapi }) => asyncapi.components.messages[name]?.payload.schema,
      );
      if (!was || !now || !frameNames(after).includes(name)) return [`The frame ${name} is gone from ${operation}`];
      return within(`The frame ${name}`, this.schemas.breaks(was, now, direction));
    });
  }
}
