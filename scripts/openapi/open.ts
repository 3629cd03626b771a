// Later releases add values and types to what the server sends. A generated client throws on those unless its schema
// has room for them. scripts/build/closed.js undoes this for readers who want only what is known.
import { isDeepStrictEqual } from 'node:util';
import { KNOWN_VALUES, OPEN_UNION, refTo, resolverOf, type Schema, type Schemas, valuesOf, walk } from './schema.js';

/** Opens each enum and each discriminated union in the schemas with these names. */
export function leaveRoom(schemas: Schemas, names: string[]): void {
  const resolve = resolverOf(schemas);
  const tags = new Set<Schema | undefined>();
  for (const { oneOf = [], discriminator } of Object.values(schemas)) {
    if (discriminator) for (const member of oneOf) tags.add(resolve(member).properties?.[discriminator.propertyName]);
  }

  for (const name of names) {
    const schema = schemas[name] ?? {};
    walk(schema, (part) => {
      if (!tags.has(part)) openEnum(part);
    });
    if (!schema.discriminator) continue;

    const [known, unknown] = [`Known${name}`, `Unknown${name}`];
    if (known in schemas || unknown in schemas) throw new Error(`${known} and ${unknown} are kept for ${name}.`);
    const { oneOf = [], discriminator, ...rest } = schema;
    schemas[known] = { description: `Each ${name} that this release sends.`, oneOf, discriminator };
    schemas[unknown] = fallback(name, discriminator.propertyName, oneOf.map(resolve));
    schemas[name] = { ...rest, anyOf: [{ $ref: refTo(known) }, { $ref: refTo(unknown) }], [OPEN_UNION]: true };
  }
}

function openEnum(schema: Schema): void {
  const values = valuesOf(schema)?.filter((value) => value !== null);
  if (!values || KNOWN_VALUES in schema || schema.type === 'boolean') return;
  delete schema.enum;
  delete schema.const;
  // Generators drop an extension, but keep a description as a comment.
  const listed = `Known values: ${values.map((value) => `\`${value}\``).join(', ')}.`;
  schema.description = schema.description ? `${schema.description}\n\n${listed}` : listed;
  schema[KNOWN_VALUES] = values;
  schema.examples ??= values.slice(0, 1);
}

/** The fields that every member has. One whose type differs between them may be anything. */
function fallback(name: string, tag: string, members: Schema[]): Schema {
  const required = (members[0]?.required ?? []).filter((field) =>
    members.every((one) => one.required?.includes(field)),
  );
  const shared = (field: string): Schema => {
    const [first = {}, ...others] = members.map(({ properties }) => {
      const { $ref, type } = properties?.[field] ?? {};
      return $ref ? { $ref } : type === 'array' || type === 'object' ? {} : { type };
    });
    return others.every((other) => isDeepStrictEqual(other, first)) ? first : {};
  };
  return {
    type: 'object',
    description: `One whose \`${tag}\` a later release has added, with the fields that every ${name} has.`,
    properties: Object.fromEntries(required.map((field) => [field, shared(field)])),
    required,
  };
}
