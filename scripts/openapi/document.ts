import { packageFile, packageVersion } from '../../src/platform/package.js';
import { addAnswer, answersIn } from './answers.js';
import { describeSocket, frameSchemas, SERVER_FRAME_NAMES, SERVER_FRAMES } from './asyncapi.js';
import { addExamples } from './examples.js';
import { nameInnerSchemas, nameRefusal } from './names.js';
import { makeWhole, sizeNumber } from './numbers.js';
import { leaveRoom } from './open.js';
import { addRefusals, type Operation } from './refusals.js';
import { addRequestExample } from './request-examples.js';
import { describeRoutes } from './routes.js';
import { isBareObject, modernise, referencedNames, refTo, walk, type Schema, type Schemas } from './schema.js';
import { schemasOfTypes } from './types.js';

const DESCRIPTION = `Validates squads and referees whole matches of X-Wing Miniatures (first edition). An unofficial fan project.

- Sign up with \`POST /v1/players\`, and send its token as \`Authorization: Bearer <token>\`.
- Later releases add fields, enum values, decisions and events. A client must tolerate those that it does not know.
  So an answer lists an enum's values under \`x-extensible-enum\`, and a union such as \`MatchEvent\` has a fallback.
- Every refusal is an RFC 9457 problem document with a stable \`code\` and a \`detail\` that names the cause.
- The WebSocket at \`/v1/ws\` is described in \`asyncapi.yaml\`, beside this document.
- Lists are \`{items, nextCursor}\`. Distances are millimetres, angles are degrees and times are ISO 8601.`;

/** In the order of the docs page. */
const TAGS = {
  Players: 'Accounts and their tokens.',
  Squads: 'Building, checking and keeping squads, as XWS documents.',
  Missions: 'What can be played, and with which forces.',
  Matches: 'Playing, watching and looking back.',
  Statistics: 'Records of players, matches and missions.',
  Rules: 'Cards and calculators.',
  Armada: 'The armament rule of Star Wars: Armada.',
  Health: 'For load balancers, orchestrators and monitoring.',
};

/** Both documents, and what in them falls short of a usable contract. */
export async function generateDocuments(): Promise<{ openapi: object; asyncapi: object; faults: string[] }> {
  const info = {
    title: 'xwing-referee',
    version: packageVersion(),
    description: DESCRIPTION,
    license: { name: 'MIT', identifier: 'MIT' },
  };
  const { paths, components } = await describeRoutes({ openapi: '3.1.0', info });
  const dtos = (components?.schemas ?? {}) as Schemas;
  const responses: Operation['responses'] = {};
  const answers = answersIn(packageFile('src'));
  const operations: Operation[] = [];
  const usedTags = new Set<string>();
  const faults: string[] = [];
  const finish = (schema: Schema, name: string): void =>
    walk(
      schema,
      (part, path) => {
        modernise(part);
        sizeNumber(part);
        if (isBareObject(part)) faults.push(`${path} is a bare object. Give it a type.`);
      },
      name,
    );

  for (const [path, item] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(item as Record<string, Operation>)) {
      operations.push(operation);
      if (!operation.summary) faults.push(`${method} ${path} has no @Operation.`);
      else faults.push(...addAnswer(operation, answers.get(operation.operationId ?? '')));
      for (const tag of operation.tags ?? []) usedTags.add(tag);
      addRefusals(path, method, operation, responses);
      for (const parameter of operation.parameters ?? []) {
        if ('schema' in parameter) finish(parameter.schema as Schema, `${method} ${path} ${parameter.name}`);
      }
    }
  }

  // The server refuses a field that a DTO does not declare, unless the DTO is marked as open.
  for (const dto of Object.values(dtos)) {
    if (dto.properties && !dto['x-open']) dto.additionalProperties ??= false;
    delete dto['x-open'];
  }
  const wanted = [...referencedNames([paths, responses, dtos]), SERVER_FRAMES].filter((name) => !(name in dtos));
  const types = schemasOfTypes(wanted, packageFile('src/**/*.responses.ts'), packageFile('tsconfig.build.json'));
  for (const name of Object.keys(types)) if (name in dtos) faults.push(`${name} names both a DTO and a type.`);
  faults.push(...makeWhole(types));
  const frames = frameSchemas({ ...types, ...dtos });
  const all = { ...reachable({ ...types, ...dtos }, [paths, responses, frames]), ...frames };
  for (const [name, schema] of Object.entries(all)) finish(schema, name);
  addExamples(all);
  for (const operation of operations) addRequestExample(operation, all);

  nameInnerSchemas(all);
  const answered = operations.flatMap((operation) => Object.values(operation.responses));
  for (const response of answered) {
    if (!response || '$ref' in response) continue;
    for (const { schema = {} } of Object.values(response.content ?? {})) nameRefusal(schema as Schema, all);
  }
  const sent = [answered, responses, SERVER_FRAME_NAMES.map((name) => ({ $ref: refTo(name) }))];
  leaveRoom(all, Object.keys(reachable(all, sent)));
  const schemas = reachable(all, [paths, responses]);
  const inFrames = Object.entries({ ...reachable(all, frames), ...frames }).filter(([name]) => !(name in schemas));

  for (const tag of usedTags) if (!(tag in TAGS)) faults.push(`The tag ${tag} is not in scripts/openapi/document.ts.`);
  const openapi = {
    openapi: '3.1.0',
    info,
    servers: [{ url: '/', description: 'The server that this document came from.' }],
    tags: Object.entries(TAGS).flatMap(([name, description]) => (usedTags.has(name) ? [{ name, description }] : [])),
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'From signing up or logging in.' } },
      responses: sorted(responses),
      schemas: sorted(schemas),
    },
  };
  return { openapi, asyncapi: describeSocket(info, sorted(Object.fromEntries(inFrames))), faults };
}

function reachable(schemas: Schemas, from: unknown): Schemas {
  const names = referencedNames(from);
  for (const name of names) for (const next of referencedNames(schemas[name])) names.add(next);
  return Object.fromEntries(Object.entries(schemas).filter(([name]) => names.has(name)));
}

function sorted<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}
