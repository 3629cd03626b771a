// Documents made up from the schema, so that every key that the format gains is tried too.
import { formsOf, type SchemaNode } from '../missions/scenario/checks/schema.js';
import { readScenario } from '../missions/index.js';
import { pick, randomFrom } from './random-play.js';

type Fields = Record<string, unknown>;

const NAMES: Record<string, string[]> = {
  side: ['red', 'blue', 'green'],
  region: ['north', 'south'],
  piece: ['crate', 'tower'],
  'token-ship': ['barge'],
  mark: ['leader', 'cargo-held'],
  counter: ['fuel', 'alarm'],
  option: ['storm', 'size'],
  switch: ['storm'],
  pilot: ['academypilot', 'rookiepilot', 'hansolo'],
  'ship-type': ['xwing', 'tiefighter'],
  upgrade: ['protontorpedoes', 'shieldupgrade', 'r2d2', 'proximitymines', 'deadmansswitch', 'gunner'],
  maneuver: ['2-straight', '1-bank-left', '3-turn-right', '4-koiogran', '0-stationary', '2-tallon-left'],
};

const LINES = ['academypilot', 'rookiepilot protontorpedoes', 'outerrimsmuggler', 'barge', 'quickdraw'];

const SHIPS = [
  ['rookiepilot protontorpedoes', 'goldsquadronpilot ioncannonturret'],
  ['bountyhunter seismiccharges', 'academypilot'],
  ['lothalrebel ghost', 'attackshuttle/zeborrelios phantom'],
  ['binayrepirate deadmansswitch', 'cartelspacer lightscykinterceptor'],
  ['gr75mediumtransport'],
];

class Author {
  constructor(private readonly random: () => number) {}

  chance(share: number): boolean {
    return this.random() < share;
  }

  /** The deeper it lies, the plainer it is. */
  valueOf(node: SchemaNode, depth: number): unknown {
    const all = formsOf(node);
    const plain = all.filter(({ type }) => type !== 'object' && type !== 'array');
    const form = pick(this.random, plain.length > 0 && this.chance(0.45 + depth / 10) ? plain : all);
    const { type, $comment = '', examples = [], minimum = 0, maximum = 6, minItems = 1, maxItems = 3 } = form;
    if (form.enum ?? 'const' in form) return pick(this.random, form.enum ?? [form.const]);
    if ($comment.startsWith('names: '))
      return pick(this.random, [...examples, ...$comment.split(' ').flatMap((kind) => NAMES[kind] ?? [])]);
    if (type === 'string')
      return form.name === 'ShipLine' ? pick(this.random, LINES) : pick(this.random, ['one', 'two', 'do']);
    if (type === 'boolean') return this.chance(0.5);
    if (type === 'array') {
      const length = Math.max(minItems, Math.min(maxItems, depth > 5 ? 0 : Math.ceil(this.random() * 3)));
      return Array.from({ length: form.name === 'Effects' && depth > 5 ? 0 : length }, () =>
        this.valueOf(form.items ?? {}, depth + 1),
      );
    }
    if (type === 'object') return this.objectOf(form, depth);
    const isSmall = form.name === 'Whole' || form.name === 'Range' || form.name === 'Few';
    const [least, most] = isSmall ? [0, 4] : [minimum, Math.min(maximum, 900)];
    return Math.round(least + this.random() * (most - least));
  }

  private objectOf(
    { properties, required = [], additionalProperties: rest, $comment = '' }: SchemaNode,
    depth: number,
  ): Fields {
    const keys = properties
      ? Object.keys(properties).filter(
          (key) => required.includes(key) || this.chance(depth > 6 ? 0 : 1.2 / (Object.keys(properties).length + 2)),
        )
      : [
          $comment === 'keys: ValueName'
            ? this.valueOf({ $ref: 'ValueName' }, depth)
            : pick(this.random, ['one', 'hit', 'red']),
        ];
    return Object.fromEntries(
      keys.map((key) => [key, this.valueOf(properties?.[String(key)] ?? (rest as SchemaNode), depth + 1)]),
    ) as Fields;
  }

  several(type: string, count: number): unknown[] {
    return Array.from({ length: count }, () => this.valueOf({ $ref: type }, 1));
  }

  named(type: string, names: readonly string[]): Fields {
    return Object.fromEntries(names.map((name) => [name, this.valueOf({ $ref: type }, 2)]));
  }
}

const numbered = (prefix: string, values: unknown[]): Fields =>
  Object.fromEntries(values.map((value, index) => [`${prefix}-${index}`, value]));

function draft(random: () => number): Fields {
  const author = new Author(random);
  const side = (): Fields => ({ ships: pick(random, SHIPS), seats: { atMost: 2 } });
  return {
    format: 1,
    name: 'At random',
    options: { storm: { text: 'A storm.', default: author.chance(0.5) }, size: { text: 'A size.', default: 2 } },
    sides: { red: side(), blue: side(), green: { ...side(), optional: true } },
    regions: { north: { edge: 'top', range: 4 }, south: { around: { x: 450, y: 300 }, range: 3 } },
    pieces: {
      crate: {
        at: [
          { x: 450, y: 450 },
          { x: 450, y: 250 },
        ],
        shape: { width: 200, length: 30 },
      },
      ...author.named('Piece', ['tower']),
    },
    tokenShips: { barge: { name: 'Barge', side: 'red', agility: 1, hull: 3, attack: 2 } },
    marks: { leader: 'Leads.', 'cargo-held': 'Carries.' },
    counters: { fuel: { perSide: true, start: 2 }, alarm: {} },
    setUp: [
      ...author.several('Effect', 3),
      { place: 'tower', random: true },
      { deploy: 'all-ships', in: { margin: 2 }, random: true },
      ...author.several('Effect', 3),
    ],
    rules: numbered('rule', [...author.several('Trigger', 22), ...author.several('Rule', 14)]),
    objectives: {
      ...numbered('goal', author.several('Objective', Number(author.chance(0.3)))),
      last: { text: 'Win.', if: { destroyed: 'rivals' } },
    },
    end: {
      rounds: 3,
      ...pick(random, [{ winner: 'red' }, {}, { winner: 'highest-score', score: { count: 'friends' } }]),
    },
    hints: author.several('Hint', 2),
  };
}

/** Takes out the innermost effect that holds the fault, or else its whole entry. A piece is needed, so it is made plain. */
function mend(document: Fields, pointer: string): void {
  const path = pointer.split('/').slice(1);
  const effect = path.findLastIndex(
    (step, index) => /^\d+$/.test(step) && ['do', 'else', 'offTable', 'setUp', 'hints'].includes(path[index - 1] ?? ''),
  );
  const [last = '', ...parents] = path.slice(0, effect < 0 ? 2 : effect + 1).reverse();
  const parent = parents.reduceRight<Fields | undefined>((node, step) => node?.[step] as Fields | undefined, document);
  if (Array.isArray(parent)) parent[Number(last)] = path[0] === 'hints' ? { prize: 'red' } : { say: 'Mended.' };
  else if (parent && path[0] === 'pieces') parent[last] = {};
  else if (parent) Reflect.deleteProperty(parent, last);
}

/** A valid document, of as many features as chance puts together. */
export function randomScenario(seed: number): object {
  const document = draft(randomFrom(seed));
  for (let round = 0; round < 10; round++) {
    const { valid, violations } = readScenario(document);
    if (valid) return document;
    for (const { path } of violations) mend(document, path);
  }
  throw new Error(`Seed ${seed} gives no valid document: ${JSON.stringify(readScenario(document).violations)}`);
}

const JUNK = [
  null,
  true,
  -1,
  0.5,
  1e9,
  '',
  'constructor',
  'this-ship',
  'own',
  '<b>\n',
  [],
  {},
  [[]],
  { if: {} },
  { count: 'red' },
  'x'.repeat(700),
];

/** A copy with a few values replaced, removed, renamed, or swapped for others from the same document. */
export function damaged(document: object, seed: number): unknown {
  const random = randomFrom(seed);
  const copy = structuredClone(document);
  const slotsIn = (node: unknown): [Fields, string][] =>
    Object.entries(typeof node === 'object' ? (node ?? {}) : {}).flatMap(([key, value]) => [
      [node as Fields, key] as [Fields, string],
      ...slotsIn(value),
    ]);
  for (let blows = 1 + Math.floor(random() * 3); blows > 0; blows--) {
    const slots = slotsIn(copy);
    const [[node, key], [other, otherKey]] = [pick(random, slots), pick(random, slots)];
    const [kind, value] = [random(), structuredClone(node[key])];
    if (kind < 0.35) node[key] = structuredClone(pick(random, JUNK));
    else if (kind < 0.7 || Array.isArray(node)) node[key] = structuredClone(other[otherKey]);
    else if (Reflect.deleteProperty(node, key) && kind > 0.85)
      node[pick(random, [otherKey, key.slice(1), 'constructor'])] = value;
  }
  return copy;
}
