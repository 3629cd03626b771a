import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { closed } from '../../scripts/build/closed.js';
import { walk } from '../../scripts/openapi/schema.js';
import { packageFile } from '../../src/platform/package.js';

export const spec = parse(readFileSync(packageFile('openapi.yaml'), 'utf8'));

// Clients must tolerate fields, values and types that the document does not declare, but the server must send none.
const strict = JSON.parse(JSON.stringify(spec), closed);
export const socketSpec = parse(
  readFileSync(packageFile('asyncapi.yaml'), 'utf8').replaceAll('./openapi.yaml#', 'spec#'),
  closed,
);
const frames = Object.values<any>(socketSpec.components.schemas).map(({ schema }) => schema);
for (const component of [...Object.values<any>(strict.components.schemas), ...frames]) {
  walk(component, (schema: any) => {
    if (schema.properties) schema.additionalProperties ??= false;
    if (schema.discriminator) {
      // Ajv works the mapping out for itself, and would let anything but an object pass.
      delete schema.discriminator.mapping;
      schema.type = 'object';
    }
  });
}

const ajv = new Ajv2020({ strict: false, discriminator: true, inlineRefs: false, code: { optimize: false } });
addFormats.default(ajv);
ajv.addSchema(strict, 'spec').addSchema(socketSpec, 'socket');

const routes = Object.keys(spec.paths)
  // `/players/me` before `/players/{id}`.
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((path) => ({ path, pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]*')}$`) }));

const FRACTIONS = 'A number is whole, unless its type is Millimetres or Degrees or it is marked `@format double`.';

export function assertValid(pointer: string[], value: unknown, what: string) {
  const steps = pointer.map((step) => encodeURIComponent(step.replaceAll('/', '~1')));
  const validate = ajv.getSchema(`spec#/${steps.join('/')}`);
  if (!validate) throw new Error(`openapi.yaml has no ${pointer.join(' ')}`);
  if (validate(value)) return;
  const faults = validate.errors!.map((e) => `  ${e.instancePath || '/'} ${e.message} ${JSON.stringify(e.params)}`);
  if (faults.some((fault) => fault.includes('must be integer'))) faults.push(FRACTIONS);
  throw new Error(`${what} does not fit openapi.yaml:\n${faults.join('\n')}\n${JSON.stringify(value)?.slice(0, 500)}`);
}

/** For what does not come by HTTP, such as the match in a socket's frame. */
export function assertFitsSchema(name: string, value: unknown) {
  assertValid(['components', 'schemas', name], value, name);
}

/** Throws unless asyncapi.yaml describes this frame. */
export function assertFitsFrame(frame: { event: string; data?: unknown }) {
  const validate = ajv.getSchema(`socket#/components/messages/${frame.event}/payload/schema`);
  if (!validate) throw new Error(`asyncapi.yaml has no frame ${frame.event}`);
  if (!validate(frame))
    throw new Error(`${frame.event} does not fit asyncapi.yaml: ${ajv.errorsText(validate.errors)}`);
}

/** Throws unless openapi.yaml declares this status, media type and body for the route. */
export function assertFitsContract(method: string, url: string, reply: { status: number; type: string; body: any }) {
  const what = `${method} ${url.slice(0, 200)} (${reply.status})`;
  const verb = method.toLowerCase();
  const route = routes.find(({ path, pattern }) => pattern.test(url.split('?')[0]!) && spec.paths[path][verb]);
  if (!route) {
    if (reply.status >= 400) return assertValid(['components', 'schemas', 'ProblemDocument'], reply.body, what);
    if (url.startsWith('/v1/') && !['options', 'head'].includes(verb))
      throw new Error(`${what} is not in openapi.yaml`);
    return;
  }

  const declared = spec.paths[route.path][verb].responses[reply.status];
  if (!declared) throw new Error(`${what} is not a status in openapi.yaml: ${JSON.stringify(reply.body)}`);
  const pointer: string[] = declared.$ref?.split('/').slice(1) ?? [
    'paths',
    route.path,
    verb,
    'responses',
    `${reply.status}`,
  ];
  const { content } = pointer.reduce((part, step) => part[step], spec);
  if (!content && reply.body === undefined) return;
  if (!content?.[reply.type]) throw new Error(`${what} is not ${reply.type || 'empty'} in openapi.yaml`);
  if (/[/+]json$/.test(reply.type)) assertValid([...pointer, 'content', reply.type, 'schema'], reply.body, what);
}
