import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { spec } from '../support/contract.js';
import { resolve } from '../support/operations.js';

export const NEW_EVENT = { type: 'storm-began', text: 'An ion storm begins.', strength: 0.5 };

/** The answer with a new value in every enum, a new field in every object and a new event in every list of them. */
function renewed(value: any, reference: any): unknown {
  const schema = resolve(reference) ?? {};
  if (value === null) return value;
  if (schema.enum ?? schema['x-extensible-enum']) return 'added-later';
  if (schema.discriminator) {
    const { propertyName, mapping } = schema.discriminator;
    // Types of input are all new, and the events that were known stay.
    if (!('text' in value)) return { ...value, [propertyName]: 'added-later' };
    return renewed(value, { $ref: mapping[value[propertyName]] });
  }
  if (schema.anyOf) return renewed(value, schema.anyOf[0]);
  if (Array.isArray(value)) {
    const items = value.map((item) => renewed(item, schema.items));
    return schema.items?.$ref?.endsWith('/MatchEvent') ? [NEW_EVENT, ...items] : items;
  }
  if (typeof value !== 'object') return value;
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    renewed(field, schema.properties?.[name] ?? schema.additionalProperties),
  ]);
  return { ...Object.fromEntries(fields), ...(schema.properties && { addedLater: [{}] }) };
}

/** Stands before a server, and answers as a later release might. */
export async function laterRelease(url: string) {
  const relay = createServer(async (request, response) => {
    const { method, headers } = request;
    const reply = await fetch(url + request.url, {
      method,
      headers: headers.authorization ? { authorization: headers.authorization } : {},
      body: method === 'GET' ? undefined : String(await buffer(request)),
    });
    const route = request.url!.split('?')[0]!.replace(/[\da-f-]{36}/, '{id}');
    const schema =
      spec.paths[route][method!.toLowerCase()].responses[reply.status].content?.['application/json']?.schema;
    response.writeHead(reply.status, { 'content-type': 'application/json' });
    response.end(JSON.stringify(renewed(await reply.json(), schema)));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`, close: () => void relay.close() };
}
