/** As much of JSON Schema as the generator touches. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  description?: string;
  examples?: unknown[];
  discriminator?: { propertyName: string; mapping: Record<string, string> };
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  items?: Schema | Schema[];
  prefixItems?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  [keyword: string]: unknown;
}

export type Schemas = Record<string, Schema>;

const COMPONENTS = '#/components/schemas/';

/** Stands in place of `enum` where other values may come. */
export const KNOWN_VALUES = 'x-extensible-enum';
/** Marks an `anyOf` of the known members of a union, and a fallback for the others. */
export const OPEN_UNION = 'x-extensible-union';

type Value = string | number | boolean | null;

/** The values that a schema lists, whether or not it allows others. */
export const valuesOf = (schema: Schema): Value[] | undefined =>
  ('const' in schema ? [schema.const] : (schema.enum ?? schema[KNOWN_VALUES])) as Value[] | undefined;

export const pascal = (name: string): string =>
  name.replace(/(?:^|[^a-z\d]+)(.)/gi, (_, letter: string) => letter.toUpperCase());

export function refTo(name: string): string {
  return COMPONENTS + name;
}

export function nameIn(ref: string): string {
  return decodeURIComponent(ref.slice(ref.lastIndexOf('/') + 1));
}

/** Follows references to the schema that they end at. AsyncAPI wraps each of its own, so theirs end in `/schema`. */
export function resolverOf(schemas: Schemas): (schema: Schema) => Schema {
  const resolve = (schema: Schema): Schema =>
    schema.$ref ? resolve(schemas[nameIn(schema.$ref.replace(/\/schema$/, ''))] ?? {}) : schema;
  return resolve;
}

/** Visits a schema and those inside it, parents first. The visitor may change the one it is given. */
export function walk(schema: Schema, visit: (schema: Schema, path: string) => void, path = ''): void {
  visit(schema, path);
  for (const [name, property] of Object.entries(schema.properties ?? {})) walk(property, visit, `${path}.${name}`);
  const { additionalProperties, items, prefixItems, anyOf, oneOf, allOf } = schema;
  for (const child of [additionalProperties, items, prefixItems, anyOf, oneOf, allOf].flat()) {
    if (typeof child === 'object') walk(child, visit, path);
  }
}

/** The component names that any part of a document refers to. */
export function referencedNames(document: unknown): Set<string> {
  const refs = JSON.stringify(document).matchAll(/"\$ref":"(#\/components\/schemas\/[^"]+)"/g);
  return new Set([...refs].map(([, ref = '']) => nameIn(ref)));
}

/** Rewrites the keywords of OpenAPI 3.0 and of JSON Schema draft 7 as OpenAPI 3.1 has them. */
export function modernise(schema: Schema): void {
  if ('example' in schema) schema.examples = [schema.example];
  if (schema.nullable === true) {
    if (schema.allOf ?? schema.oneOf ?? schema.anyOf) {
      schema.anyOf = [...(schema.allOf ?? schema.oneOf ?? schema.anyOf ?? []), { type: 'null' }];
      delete schema.allOf;
      delete schema.oneOf;
      delete schema.type;
    } else if (typeof schema.type === 'string') {
      schema.type = [schema.type, 'null'];
    }
  }
  if (schema.allOf?.length === 1) {
    Object.assign(schema, schema.allOf[0]);
    delete schema.allOf;
  }
  if (Array.isArray(schema.items)) {
    schema.prefixItems = schema.items;
    schema.items = schema.additionalItems as Schema | undefined;
  }
  delete schema.example;
  delete schema.nullable;
  delete schema.additionalItems;
}

/** An object of which nothing is said, so that a generated client knows nothing of it. */
export function isBareObject(schema: Schema): boolean {
  const { type, properties, additionalProperties, $ref, anyOf, oneOf, allOf } = schema;
  const described = [properties, additionalProperties, $ref, anyOf, oneOf, allOf].some((part) => part !== undefined);
  return [type].flat().includes('object') && !described;
}
