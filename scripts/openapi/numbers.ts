// TypeScript has one type of number and most languages have two. Nearly all of ours count something.
import { type Schema, type Schemas, walk } from './schema.js';

const MEASURES = /^(x|y|heading|facing|angle|width|height|radius|distance|beyond)$|chance|rate$|mean|expected|average/i;
const UNITS = /\b(millimetres|degrees)\b/i;

const isNumber = ({ type }: Schema): boolean => [type].flat().includes('number');
const isNull = ({ type }: Schema): boolean => type === 'null';

/**
 * Makes each number an integer, unless it is in a field or type that is marked `@format double`, or is one of several
 * types that a value may have. Returns a fault for each that looks like a measure and has no mark.
 */
export function makeWhole(schemas: Schemas): string[] {
  const faults: string[] = [];
  const fractions = new Set<Schema>();
  const visit = (schema: Schema, path: string): void => {
    if (schema.format === 'double') {
      delete schema.format;
      walk(schema, (part) => fractions.add(part));
    }
    const members = (schema.anyOf ?? []).filter((member) => !isNull(member));
    if (members.length > 1) for (const member of members) fractions.add(member);
    const types = [schema.type].flat();
    if (fractions.has(schema) || !isNumber(schema) || types.some((type) => type !== 'number' && type !== 'null'))
      return;

    schema.type = Array.isArray(schema.type) ? ['integer', 'null'] : 'integer';
    const field = path.slice(path.lastIndexOf('.') + 1);
    if (MEASURES.test(field) || UNITS.test(schema.description ?? '')) {
      faults.push(
        `${path} looks like a measure. Type it as Millimetres or Degrees, or mark it \`@format double\` or \`@asType integer\`.`,
      );
    }
  };
  for (const [name, schema] of Object.entries(schemas)) walk(schema, visit, name);
  return faults;
}

/** Without a format, some generators give a number 32 bits, and others a class for decimals. */
export function sizeNumber(schema: Schema): void {
  if (isNumber(schema) && ![schema.type].flat().includes('string')) schema.format ??= 'double';
}
