// Left to itself, the docs page fills in every field of a body with a guess, and the server refuses the result.
import type { Operation } from './refusals.js';
import { nameIn, type Schema, type Schemas, valuesOf } from './schema.js';

/** The schema's own example, or else one made of the fields that are required or have an example. */
export function requestExample(schema: Schema, schemas: Schemas, path: string): unknown {
  const [given] = [...(schema.examples ?? []), ...(valuesOf(schema) ?? [])];
  if (given !== undefined) return given;
  if (schema.$ref) return requestExample(schemas[nameIn(schema.$ref)] ?? {}, schemas, path);
  if (schema.type === 'array') return [schema.items ?? []].flat().map((item) => requestExample(item, schemas, path));
  if (schema.type === 'boolean') return true;
  if (schema.type !== 'object') throw new Error(`${path} is required, so give it an example that works when sent.`);
  return Object.fromEntries(
    Object.entries(schema.properties ?? {})
      .filter(([name, { examples }]) => examples ?? schema.required?.includes(name))
      .map(([name, field]) => [name, requestExample(field, schemas, `${path}.${name}`)]),
  );
}

/** Gives an example to a body that has none. */
export function addRequestExample({ operationId, requestBody }: Operation, schemas: Schemas): void {
  if (!requestBody || '$ref' in requestBody) return;
  for (const media of Object.values(requestBody.content)) {
    media.examples ??= {
      usual: { value: requestExample(media.schema as Schema, schemas, `${operationId ?? ''}'s body`) },
    };
  }
}
