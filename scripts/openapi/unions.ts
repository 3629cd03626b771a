import { nameIn, pascal, refTo, resolverOf, type Schema, type Schemas, valuesOf, walk } from './schema.js';

/**
 * Gives a discriminator to each named union whose members differ in one constant property, and a name to each of
 * its members, so that generated clients get a type for each.
 */
export function discriminateUnions(schemas: Schemas): void {
  const resolve = resolverOf(schemas);
  const membersOf = (schema: Schema): Schema[] => {
    const { anyOf, oneOf } = resolve(schema);
    return (anyOf ?? oneOf)?.flatMap(membersOf) ?? [schema];
  };

  const discriminate = (name: string, union: Schema): void => {
    if (!union.anyOf) return;
    // Inner unions first, so that their members are named once, after them.
    for (const { $ref } of union.anyOf) if ($ref) discriminate(nameIn($ref), resolve({ $ref }));
    const members = membersOf(union);
    const tagOf = (member: Schema, property: string): string | undefined => {
      const { properties, required } = resolve(member);
      const tag = resolve(properties?.[property] ?? {}).const;
      return typeof tag === 'string' && required?.includes(property) ? tag : undefined;
    };
    const propertyName = Object.keys(resolve(members[0] ?? {}).properties ?? {}).find((property) => {
      const tags = members.map((member) => tagOf(member, property));
      return !tags.includes(undefined) && new Set(tags).size === members.length;
    });
    if (propertyName === undefined) return;

    const mapping: Record<string, string> = {};
    for (const member of members) {
      const tag = tagOf(member, propertyName) ?? '';
      const memberName = name + pascal(tag);
      if (!member.$ref) {
        if (memberName in schemas) throw new Error(`${memberName} names both a type and a member of ${name}.`);
        schemas[memberName] = member;
      }
      mapping[tag] = member.$ref ?? refTo(memberName);
    }
    delete union.anyOf;
    union.oneOf = Object.values(mapping).map(($ref) => ({ $ref }));
    union.discriminator = { propertyName, mapping };
  };

  for (const [name, schema] of Object.entries(schemas)) discriminate(name, schema);
}

/** Makes one list of values of `Arc | 'turret'`, and one number of `Millimetres | number`. */
export function simplifyUnions(schemas: Schemas): void {
  const resolve = resolverOf(schemas);
  const simplify = (union: Schema): void => {
    if (!union.anyOf) return;
    const members = union.anyOf.map(resolve);
    if (members.every((member) => member.type === 'string' && valuesOf(member))) {
      delete union.anyOf;
      Object.assign(union, { type: 'string', enum: [...new Set(members.flatMap(valuesOf))] });
    } else if (union.anyOf.some((member) => member.type === 'number' && !valuesOf(member))) {
      union.anyOf = union.anyOf.filter((member) => !member.$ref || resolve(member).type !== 'number');
    }
  };
  for (const schema of Object.values(schemas)) walk(schema, simplify);
}
