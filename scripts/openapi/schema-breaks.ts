import { OPEN_UNION, resolverOf, type Schema, type Schemas, valuesOf } from './schema.js';

/** A request must still take all that it took. A response must still give all that it gave, and may give more. */
export type Direction = 'request' | 'response';

const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];

export const within = (place: string, faults: string[]): string[] => faults.map((fault) => place + fault);
export const when = (broken: unknown, fault: string): string[] => (broken ? [fault] : []);

/** The plain schemas of which a value must fit one. A fallback is left out, or it would stand in for any that is lost. */
function alternatives(reference: Schema, schemas: Schemas): Schema[] {
  const schema = resolverOf(schemas)(reference);
  const members = schema[OPEN_UNION] ? schema.anyOf?.slice(0, 1) : (schema.allOf ?? schema.anyOf ?? schema.oneOf);
  if (members) return members.flatMap((member) => alternatives(member, schemas));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

function fallbackOf(reference: Schema, schemas: Schemas): Schema | undefined {
  const schema = resolverOf(schemas)(reference);
  return schema[OPEN_UNION] ? schema.anyOf?.[1] : undefined;
}

/** Whether each value of the first one's type is also of the second one's. */
const fits = ({ type }: Schema, wider: Schema): boolean =>
  type === wider.type || wider.type === undefined || (type === 'integer' && wider.type === 'number');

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
    const newTypes = now.filter((one) => !was.some((old) => fits(one, old)));
    const [oldFallback, fallback] = [fallbackOf(before, this.released), fallbackOf(after, this.current)];
    const faults = [
      ...was.flatMap((old) => this.nearest(old, now, direction)),
      ...(oldFallback && fallback ? within('(unknown)', this.breaks(oldFallback, fallback, direction)) : []),
      ...(direction === 'response' ? newTypes.map(({ type }) => ` may now be ${String(type ?? 'anything')}`) : []),
    ];
    if (key) this.known.set(key, faults);
    return faults;
  }

  /** The faults of the candidate that differs least. */
  private nearest(before: Schema, candidates: Schema[], direction: Direction): string[] {
    const alike = candidates.filter((one) => (direction === 'request' ? fits(before, one) : fits(one, before)));
    const [best] = alike.map((after) => this.plainBreaks(before, after, direction)).sort((a, b) => a.length - b.length);
    return best ?? [` is no longer ${String(before.type)}`];
  }

  private plainBreaks(before: Schema, after: Schema, direction: Direction): string[] {
    const [was, now] = [valuesOf(before), valuesOf(after)];
    const lost = now
      ? (was?.filter((value) => value !== null && !now.includes(value)) ??
        (direction === 'request' ? ['any value'] : []))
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
      ...when(direction === 'response' && was && !now && before.type !== 'null', ' no longer lists its values'),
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
    ...['pattern', 'format'].filter(
      (rule) => after[rule] !== undefined && after[rule] !== 'double' && after[rule] !== before[rule],
    ),
    ...when(before.additionalProperties !== false && after.additionalProperties === false, 'additionalProperties'),
    ...when(
      before.default !== undefined && JSON.stringify(before.default) !== JSON.stringify(after.default),
      'or other default',
    ),
  ];
}
