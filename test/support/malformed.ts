import fc from 'fast-check';
import { resolve } from './operations.js';

const NASTY_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  '%',
  '%00',
  '../..',
  "'; --",
  '<b>',
  '__proto__',
  'constructor',
  'toString',
  'x'.repeat(3_000),
  '-1',
  '1e999',
  'NaN',
  '0000-00-00',
  '🚀',
  '\r\n',
];
const NASTY_NUMBERS = [0, -1, 0.5, 2 ** 31, 2 ** 53, 1e308, -1e308, 5e-324];

export const junkText = fc.oneof(fc.constantFrom(...NASTY_TEXT), fc.string({ unit: 'binary' }));

export const junk: fc.Arbitrary<unknown> = fc.oneof(
  junkText,
  fc.constantFrom<unknown>(...NASTY_NUMBERS, null, true, [], {}, [[]], [null], { length: 1 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/**
 * Values that follow a schema closely enough to get past its first checks, with junk here and there. `known` has good
 * values by field name, such as the id of a real match.
 */
export function nearly(reference: any, known: Record<string, unknown[]>, field = '', depth = 0): fc.Arbitrary<unknown> {
  const schema = resolve(reference) ?? {};
  const inner = (part: any, name = field) => nearly(part, known, name, depth + 1);
  const listed = [...(known[field] ?? []), ...(schema.enum ?? schema['x-extensible-enum'] ?? schema.examples ?? [])];
  const members = schema.allOf ?? schema.oneOf ?? schema.anyOf;
  const good: fc.Arbitrary<unknown>[] = listed.length > 0 ? [fc.constantFrom(...listed)] : [];
  if (depth > 7) return fc.oneof(junk, ...good);

  if (members) good.push(...members.map((member) => inner(member)));
  else if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, part]) => {
      const value = inner(part, name);
      return [
        name,
        schema.required?.includes(name) ? value : fc.oneof(fc.constant(undefined), fc.constant(undefined), value),
      ];
    });
    good.push(fc.record(Object.fromEntries(fields)));
  } else if (schema.items) good.push(fc.array(inner(schema.items), { maxLength: 3 }));
  else if (schema.type === 'boolean') good.push(fc.boolean());
  else if (schema.type === 'integer') good.push(fc.constantFrom(schema.minimum ?? 0, 1, 2, schema.maximum ?? 3));
  else if (schema.type === 'number') good.push(fc.integer({ min: -50, max: 1000 }));
  return fc.oneof(
    { arbitrary: junk, weight: 1 },
    { arbitrary: fc.oneof(...(good.length > 0 ? good : [junkText])), weight: 9 },
  );
}

/** Text as it would go on the wire: mostly whole, and sometimes cut short or not JSON at all. */
export const onTheWire = (values: fc.Arbitrary<unknown>) =>
  fc.tuple(values, fc.nat(19), junkText).map(([value, damage, noise]) => {
    const text = JSON.stringify(value);
    return [text.slice(0, text.length / 2), noise][damage] ?? text;
  });
