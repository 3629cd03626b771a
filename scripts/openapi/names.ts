// A generator makes up a name for each class that a schema describes in place, so we give it one.
import { nameIn, pascal, referencedNames, refTo, type Schema, type Schemas } from './schema.js';

const needsClass = ({ properties, anyOf, oneOf }: Schema): boolean => {
  const members = (anyOf ?? oneOf ?? []).filter(({ type }) => type !== 'null');
  const isCompound = ({ type }: Schema): boolean => type === undefined || type === 'object' || type === 'array';
  return Object.keys(properties ?? {}).length > 0 || (members.length > 1 && members.some(isCompound));
};

const singular = (name: string, otherwise: string): string =>
  /[^s]s$/.test(name) ? name.replace(/ies$/, 'ys').replace(/(?<=ch|sh|ss|x)es$|s$/, '') : name + otherwise;

/** Moves each inner object or union into a schema named for its place: `ShipView.tokens` becomes `ShipViewTokens`. */
export function nameInnerSchemas(schemas: Schemas): void {
  const place = (schema: Schema, name: string): void => {
    descend(schema, name);
    if (!needsClass(schema)) return;
    if (name in schemas)
      throw new Error(`${name} names a type, and one that is written in place. Give that one a name.`);
    const { description, examples, ...own } = schema;
    schemas[name] = { ...own, description, examples };
    for (const keyword of Object.keys(own)) Reflect.deleteProperty(schema, keyword);
    schema.$ref = refTo(name);
  };
  const descend = (schema: Schema, name: string): void => {
    const { properties = {}, items, additionalProperties, anyOf, oneOf } = schema;
    for (const [field, property] of Object.entries(properties)) place(property, name + pascal(field));
    for (const item of [items ?? []].flat()) place(item, singular(name, 'Item'));
    if (typeof additionalProperties === 'object') place(additionalProperties, singular(name, 'Value'));
    const members = anyOf ?? oneOf ?? [];
    const isNamed = needsClass(schema) || schemas[name] === schema;
    for (const member of members) {
      // The members of a union are told apart by their first field.
      place(member, isNamed ? `${name}With${pascal(Object.keys(member.properties ?? {})[0] ?? '')}` : name);
    }
  };
  for (const [name, schema] of Object.entries(schemas)) descend(schema, name);

  // A union of lists and maps of itself is any JSON, and generators that try to spell it out never end.
  for (const [name, schema] of Object.entries(schemas)) {
    if (!schema.properties && referencedNames(schema).has(name)) schemas[name] = { description: 'Any JSON value.' };
  }
}

/** A status that has either a problem with more members or a plain one: `IllegalSquadProblem` gives `IllegalSquadRefusal`. */
export function nameRefusal(schema: Schema, schemas: Schemas): void {
  const special = schema.anyOf?.[0]?.$ref;
  if (!special) return;
  const name = `${nameIn(special).replace(/Problem$/, '')}Refusal`;
  schemas[name] = { anyOf: schema.anyOf };
  delete schema.anyOf;
  schema.$ref = refTo(name);
}
