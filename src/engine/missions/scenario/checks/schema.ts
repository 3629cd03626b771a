import SCHEMA from '../format/schema.json' with { type: 'json' };

/** As much of JSON Schema as the format's uses. */
export interface SchemaNode {
  $ref?: string;
  $comment?: string;
  description?: string;
  anyOf?: SchemaNode[];
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  examples?: string[];
  properties?: Record<string, SchemaNode>;
  required?: string[];
  additionalProperties?: boolean | SchemaNode;
  propertyNames?: SchemaNode;
  items?: SchemaNode;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  definitions?: Record<string, SchemaNode>;
}

/** The JSON Schema of a scenario. */
export const SCENARIO_SCHEMA = SCHEMA as SchemaNode;

/** One form that a value may take, and the name of its type if it has one. */
export interface Form extends SchemaNode {
  name?: string;
}

const FORMS = new WeakMap<SchemaNode, Form[]>();

/** Follows references, and opens out choices. */
export function formsOf(node: SchemaNode): Form[] {
  const known = FORMS.get(node);
  if (known) return known;
  const name = node.$ref?.split('/').at(-1);
  const forms =
    name === undefined
      ? (node.anyOf?.flatMap(formsOf) ?? [node])
      : formsOf(SCENARIO_SCHEMA.definitions?.[name] ?? {}).map((form) => ({ name, ...form }));
  FORMS.set(node, forms);
  return forms;
}

/** The words of the format's own that a type of name may be. */
export const wordsOfType = (type: string): string[] => SCENARIO_SCHEMA.definitions?.[type]?.examples ?? [];
