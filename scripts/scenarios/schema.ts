import { createGenerator } from 'ts-json-schema-generator';
import type { SchemaNode } from '../../src/engine/missions/scenario/checks/schema.js';
import { packageFile } from '../../src/platform/package.js';

/** For a list or an object that states no limit of its own. */
const MOST_ENTRIES = 40;

/** Puts each limit where a strict validator looks for it, and gives every list and object one. */
function finish(node: SchemaNode): void {
  const list = node.anyOf?.find(({ type }) => type === 'array');
  if (list && node.maxItems !== undefined) {
    list.maxItems = node.maxItems;
    delete node.maxItems;
  }
  if (node.type === 'array') node.maxItems ??= MOST_ENTRIES;
  if (typeof node.additionalProperties === 'object') node.maxProperties ??= MOST_ENTRIES;
  if (node.$comment?.startsWith('declares: ') || node.$comment === 'keys: Name')
    node.propertyNames = { $ref: '#/definitions/Name' };
  if (Array.isArray(node.type)) {
    node.anyOf = node.type.map((type) => ({ type }));
    delete node.type;
  }
  const { properties = {}, definitions = {}, anyOf = [], items, additionalProperties } = node;
  for (const child of [
    ...Object.values(properties),
    ...Object.values(definitions),
    ...anyOf,
    items,
    additionalProperties,
  ])
    if (typeof child === 'object') finish(child);
}

/** The JSON Schema of a scenario, from the types that describe it. */
export function generateSchema(): SchemaNode {
  const generated = createGenerator({
    path: packageFile('src/engine/missions/scenario/format/document.ts'),
    tsconfig: packageFile('tsconfig.build.json'),
    skipTypeCheck: true,
    sortProps: false,
    topRef: false,
  }).createSchema('Scenario');
  const { $schema, definitions, ...root } = JSON.parse(JSON.stringify(generated)) as SchemaNode & { $schema: string };
  const schema = { $schema, title: 'Scenario', ...root, definitions };
  finish(schema);
  return schema;
}
