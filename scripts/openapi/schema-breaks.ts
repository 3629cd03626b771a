import { nameIn, type Schema, type Schemas } from './schema.js';

/** A request must still take all that it took. A response must still give all that it gave, and may give more. */
export type Direction = 'request' | 'response';

const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];

export const within = (place: string, faults: string[]): string[] => faults.map((fault) => place + fault);
export const when = (broken: unknown, fault: string): string[] => (broken ? [fault] : []);

/** The plain schemas of which a value must fit one. */
function alternatives(schema: Schema, schemas: Schemas): Schema[] {
  // AsyncAPI wraps each of its schemas, so its references end in `/schema`.
  const members = schema.$ref
    ? [schemas[nameIn(schema.$ref.replace(/\/schema$/, ''))] ?? {}]
    : (schema.allOf ?? schema.anyOf ?? schema.oneOf);
  if (members) return members.flatMap((member) => alternatives(member, schemas));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : (schema.enum as unknown[] | undefined);

/** Finds what a schema has lost between two sets of named schemas. */
export class SchemaComparison {
  private readonly known = new Map<string, string[]>();

  constructor(
    private readonly released: Schemas,
    private readonly current: Schemas,
  ) {}

  breaks(before: Schema, after: Schema, direction: Direction): string[] {
    const key = before.$ref && after.$ref && `${before.$ref} ${after.$ref} ${direction}`;
    const known = key && this.known.get(key);
    if (known) return known;
    // A type that holds itself is taken as sound while it is being compared.
    if (key) this.known.set(key, []);
    const was = alternatives(before, this.released);
    const now = alternatives(after, this.current);
    const newTypes = now.filter(({ type }) => !was.some((old) => old.type === type || old.type === undefined));
    const faults = [
      ...was.flatMap((old) => this.nearest(old, now, direction)),
      ...(direction === 'response' ? newTypes.map(({ type }) => ` may now be ${String(type ?? 'anything')}`) : []),
    ];
    if (key) this.known.set(key, faults);
    return faults;
  }

  /** The faults of the candidate that differs least. */
  private nearest(before: Schema, candidates: Schema[], direction: Direction): string[] {
    const takes = ({ type }: Schema): boolean => type === undefined || (type === 'number' && before.type === 'integer');
    const alike = candidates.filter((one) => one.type === before.type || (direction === 'request' && takes(one)));
    const [best] = alike.map((after) => this.plainBreaks(before, after, direction)).sort((a, b) => a.length - b.length);
    return best ?? [` is no longer ${String(before.type)}`];
  }

  private plainBreaks(before: Schema, after: Schema, direction: Direction): string[] {
    const [was, now] = [valuesOf(before), valuesOf(after)];
    const lost = now
      ? (was?.filter((value) => !now.includes(value)) ?? (direction === 'request' ? ['any value'] : []))
      : [];
    const [strict, loose] = direction === 'request' ? [after, before] : [before, after];
    const changed = (strict.required ?? []).filter((name) => !loose.required?.includes(name));
    const inner = (['items', 'additionalProperties'] as const).flatMap((part) => {
      const [old, kept] = [before[part], after[part] ?? {}];
      return typeof old === 'object' && typeof kept === 'object'
        ? this.breaks(old as Schema, kept as Schema, direction)
        : [];
    });
    return [
      ...lost.map((value) => ` has lost ${JSON.stringify(value)}`),
      ...changed.map((name) => `.${name} is ${direction === 'request' ? 'now required' : 'no longer always there'}`),
      ...(direction === 'request' ? tightened(before, after).map((keyword) => ` has a stricter ${keyword}`) : []),
      ...within('[]', inner),
      ...Object.entries(before.properties ?? {}).flatMap(([name, field]) => {
        const kept = after.properties?.[name];
        return within(`.${name}`, kept ? this.breaks(field, kept, direction) : [' is gone']);
      }),
    ];
  }
}

function tightened(before: Schema, after: Schema): string[] {
  return [
    ...UPPER_BOUNDS.filter((bound) => Number(after[bound] ?? Infinity) < Number(before[bound] ?? Infinity)),
    ...LOWER_BOUNDS.filter((bound) => Number(after[bound] ?? -Infinity) > Number(before[bound] ?? -Infinity)),
    ...['pattern', 'format'].filter((rule) => after[rule] !== undefined && after[rule] !== before[rule]),
    ...when(before.additionalProperties !== false && after.additionalProperties === false, 'additionalProperties'),
    ...when(
      before.default !== undefined && JSON.stringify(before.default) !== JSON.stringify(after.default),
      'or other default',
    ),
  ];
}
