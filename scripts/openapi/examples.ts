import { eventsFor, type StoredEvent } from '../../src/engine/index.js';
import { nameIn, type Schema, type Schemas, valuesOf } from './schema.js';

/** Likely values for fields whose schema suggests none. Any other text field shows its own name. */
const BY_FIELD: Record<string, unknown> = {
  ship: 'red-1',
  ships: 'red-1',
  attacker: 'red-1',
  carrier: 'red-2',
  by: 'blue-1',
  defender: 'blue-1',
  target: 'blue-1',
  overlapped: 'blue-1',
  side: 'red',
  order: 'red',
  winners: 'red',
  piece: 'asteroid-1',
  obstacles: 'asteroid-1',
  kind: 'asteroid',
  maneuver: '2-straight',
  weapon: 'primary',
  action: 'focus',
  label: 'Focus',
  upgrade: 'protontorpedoes',
  card: 'console-fire',
  condition: 'suppressivefire',
  arc: 'left',
  x: 450,
  y: 300,
  heading: 0,
};

const TEXTS: Record<string, string> = {
  LobbyEventSeatTaken: 'Seat 1 is taken, for red.',
  LobbyEventClockExpired: 'Seat 1 is out of time, and takes the default.',
  LobbyEventMatchCancelled: 'The match is cancelled.',
};

/** What a field-by-field example would get wrong. */
const WHOLE: Record<string, object> = {
  SlideInput: { intervals: [[-20, 20]], default: 0 },
  CountInput: { min: 0, max: 3 },
  Result: { outcomes: { red: 'win', blue: 'loss' } },
};

/** Gives each type of event and of input an example, made from its schema and worded by the engine. */
export function addExamples(schemas: Schemas): void {
  const exampleOf = (schema: Schema, field: string): unknown => {
    const [listed] = schema.examples ?? valuesOf(schema) ?? [];
    const [member] = schema.oneOf ?? schema.anyOf ?? [];
    const [type] = [schema.type].flat();
    if (schema.const !== undefined) return schema.const;
    if (listed !== undefined) return field === 'maneuver' ? BY_FIELD[field] : listed;
    if (member) return exampleOf(member, field);
    if (schema.$ref) {
      const name = nameIn(schema.$ref);
      const example = exampleOf(schemas[name] ?? {}, field);
      return name in WHOLE ? { ...(example as object), ...WHOLE[name] } : example;
    }
    if (type === 'array') return [schema.items ?? []].flat().map((item) => exampleOf(item, field));
    if (type === 'object') {
      const fields = Object.entries(schema.properties ?? {}).filter(([name]) => schema.required?.includes(name));
      return Object.fromEntries(fields.map(([name, property]) => [name, exampleOf(property, name)]));
    }
    if (type === 'boolean') return false;
    const suggested = BY_FIELD[field];
    if (type === 'string') return typeof suggested === 'string' ? suggested : field;
    return typeof suggested === 'number' ? suggested : 1;
  };

  const illustrate = (union: string, finish: (example: unknown, name: string) => unknown): void => {
    for (const member of schemas[union]?.oneOf ?? []) {
      const name = nameIn(member.$ref ?? '');
      const schema = schemas[name];
      if (schema) schema.examples ??= [finish(exampleOf(member, ''), name)];
    }
  };
  illustrate('InputSpec', (input) => input);
  illustrate('MatchEvent', (event, name) => ({ ...(event as object), text: TEXTS[name] ?? sentenceOf(event) }));
}

function sentenceOf(event: unknown): string | undefined {
  try {
    return eventsFor({ seats: [], ships: [] }, [event as StoredEvent], 'everything')[0]?.text;
  } catch {
    // The engine looks some fields up, and a made-up value names nothing.
    return 'One sentence for a log.';
  }
}
