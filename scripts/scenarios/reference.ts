// The schema as a page to read.
import type { SchemaNode } from '../../src/engine/missions/scenario/checks/schema.js';

const nameIn = (ref: string): string => ref.slice(ref.lastIndexOf('/') + 1);
const code = (value: unknown): string => `\`${String(value)}\``;
const link = (name: string): string => `[${name}](#${name.toLowerCase()})`;

const PLAIN: Record<string, string> = {
  string: 'text',
  number: 'number',
  integer: 'whole number',
  boolean: '`true` or `false`',
};

function limitsOf({ minimum, maximum, maxLength, maxItems, maxProperties }: SchemaNode): string {
  if (minimum !== undefined) return ` from ${minimum} to ${maximum ?? ''}`;
  if (maxLength !== undefined) return ` of up to ${maxLength} characters`;
  const most = maxItems ?? maxProperties;
  return most === undefined ? '' : ` (up to ${most})`;
}

function typeOf(node: SchemaNode): string {
  if (node.$ref) return link(nameIn(node.$ref));
  if (node.anyOf) return node.anyOf.map(typeOf).join(', or ');
  if (node.enum ?? 'const' in node) return (node.enum ?? [node.const]).map(code).join(', ');
  if (node.items) return `a list of ${typeOf(node.items).replaceAll(', or ', ' or ')}${limitsOf(node)}`;
  if (typeof node.additionalProperties === 'object')
    return `${typeOf(node.additionalProperties).replaceAll(', or ', ' or ')}, by name${limitsOf(node)}`;
  return `${PLAIN[String(node.type)] ?? ''}${limitsOf(node)}`;
}

/** Keys that many types have are listed once, under a heading of their own. */
const SHARED: Record<string, { of: string; keys: string[]; text: string }> = {
  'Any effect': { of: 'Say', keys: ['if', 'id'], text: 'Every effect may have these keys.' },
  Placement: {
    of: 'Deploy',
    keys: ['in', 'near', 'behind', 'range', 'beyond', 'facing', 'centred', 'alternate', 'at', 'random'],
    text: 'Where `place`, `deploy` and `add` put something. A player picks the place, within all that you state, unless you state `at` or `random`.',
  },
};

function tableOf({ properties = {}, required = [] }: SchemaNode, keys: string[]): string {
  const rows = keys.map((key) => {
    const node = properties[key] ?? {};
    const name = required.includes(key) ? `**${code(key)}**` : code(key);
    return `| ${name} | ${typeOf(node)} | ${(node.description ?? '').replaceAll('\n', ' ')} |`;
  });
  return ['| Key | Is | Means |', '| - | - | - |', ...rows].join('\n');
}

function sectionOf(name: string, node: SchemaNode, groups: typeof SHARED): string {
  const keys = Object.keys(node.properties ?? {});
  const shared = Object.entries(groups).filter(([, group]) => group.keys.every((key) => keys.includes(key)));
  const isShared = (key: string): boolean =>
    !node.required?.includes(key) && shared.some(([, group]) => group.keys.includes(key));
  const isRequired = (key: string): number => Number(node.required?.includes(key) ?? false);
  const own = keys.filter((key) => !isShared(key)).sort((a, b) => isRequired(b) - isRequired(a));
  const body = node.properties ? tableOf(node, own) : node.$comment ? '' : `It is ${typeOf(node)}.`;
  const also = shared.some(([heading]) => heading === 'Placement')
    ? `It also takes the keys of ${link('Placement')}.`
    : '';
  return [`### ${name}`, node.description?.replaceAll(/ - (?=`)/g, '\n- '), body, also].filter(Boolean).join('\n\n');
}

/** The types that a type refers to, nearest first, and none twice. */
function reachedFrom(start: string[], definitions: Record<string, SchemaNode>, barred: Set<string>): string[] {
  const names = new Set(start);
  for (const name of names) {
    for (const [, next = ''] of JSON.stringify(definitions[name]).matchAll(/definitions\/(\w+)/g))
      if (!barred.has(next)) names.add(next);
  }
  return [...names];
}

const CHAPTERS: Record<string, string> = {
  'The document': 'Scenario',
  'Sides and forces': 'Side',
  Rules: 'Rule',
  'What happens': 'Effect',
  'Ships and pieces': 'Things',
  Conditions: 'Condition',
  Numbers: 'Amount',
  'The table': 'Places',
};

/** Types that the chapters above share, each with the chapter that it goes in. */
const HOMES: Record<string, string[]> = {
  'Sides and forces': ['Squads', 'Sides', 'SideName'],
  'What happens': ['Effects', 'Worth'],
  'The table': ['Shape', 'Spot', 'Range', 'Edge'],
  Numbers: ['Whole', 'Bounds'],
};

export function referenceOf(schema: SchemaNode): string {
  const definitions: Record<string, SchemaNode> = { Scenario: { ...schema, definitions: {} }, ...schema.definitions };
  const placed = new Set([...Object.values(CHAPTERS), ...Object.values(HOMES).flat()]);
  const chapters = Object.entries(CHAPTERS).map(([heading, root]) => {
    const names = reachedFrom([root, ...(HOMES[heading] ?? [])], definitions, placed);
    for (const name of names) placed.add(name);
    const groups = root === 'Effect' ? SHARED : {};
    const shared = Object.entries(groups).map(
      ([name, { of, keys, text }]) => `### ${name}\n\n${text}\n\n${tableOf(definitions[of] ?? {}, keys)}`,
    );
    const [first, ...others] = names.map((name) => sectionOf(name, definitions[name] ?? {}, groups));
    return [`## ${heading}`, first, ...shared, ...others].join('\n\n');
  });
  return [
    '# Scenario reference',
    'Every key of a [scenario](scenarios.md). Keys in bold are required. `npm run scenarios` writes this page from the schema.',
    Object.keys(CHAPTERS)
      .map((heading) => `[${heading}](#${heading.toLowerCase().replaceAll(' ', '-')})`)
      .join(' · '),
    ...chapters,
  ].join('\n\n');
}
