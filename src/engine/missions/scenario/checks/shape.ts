// Holds a document to the schema, and its names to those that it declares.
// A general validator reports a slip in one effect once for each kind of effect that it is not. This picks the kind that was meant.
import { PILOTS, SHIP_TYPES, UPGRADES, wholeShipOf } from '../../../catalog/index.js';
import { MANEUVERS } from '../../../geometry/index.js';
import { listOf, own } from '../script.js';
import { type Faults, nearest, type Path, quoted, suggest } from './faults.js';
import { type Form, formsOf, SCENARIO_SCHEMA, type SchemaNode, wordsOfType } from './schema.js';

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value of a named type, in a sound part of the document. */
export interface Visit {
  path: Path;
  type: string;
  value: unknown;
}

const CATALOGUE: Record<string, string[]> = {
  pilot: [...new Set(PILOTS.map(({ xws }) => xws))],
  upgrade: UPGRADES.map(({ xws }) => xws),
  'ship-type': [...new Set(SHIP_TYPES.map(wholeShipOf))],
  maneuver: MANEUVERS.map(({ id }) => id),
};

/** The key of the document under which each kind of name is declared. */
export const SECTIONS: Record<string, string> = Object.fromEntries(
  Object.entries(SCENARIO_SCHEMA.properties ?? {}).flatMap(([key, { $comment = '' }]) =>
    $comment.startsWith('declares: ') ? [[$comment.slice('declares: '.length), key]] : [],
  ),
);

const typeOf = (value: unknown): string => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

const takes = ({ type }: Form, value: unknown): boolean =>
  listOf(type).some((wanted) => (wanted === 'integer' ? 'number' : wanted) === typeOf(value));

const TYPE_WORDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
};

const isWithin = (size: number, least = -Infinity, most = Infinity): boolean => least <= size && size <= most;

const span = (least: number | undefined, most: number | undefined): string =>
  least === undefined
    ? `at most ${most ?? ''}`
    : most === undefined
      ? `at least ${least}`
      : least === most
        ? `${least}`
        : `from ${least} to ${most}`;

/** How badly an object fits a form. A misspelt key counts for little, and a missing one for less than a strange one. */
function misfit({ properties, required = [] }: Form, value: Fields): number {
  if (!properties) return 0;
  const strange = Object.keys(value).filter((key) => !Object.hasOwn(properties, key));
  const missing = required.filter((key) => !Object.hasOwn(value, key));
  const misspelt = strange.slice(0, 4).filter((key) => nearest(key, missing) !== undefined).length;
  return strange.length + 0.4 * missing.length - 1.1 * misspelt;
}

export class ShapeCheck {
  readonly visits: Visit[] = [];

  constructor(
    private readonly document: unknown,
    private readonly faults: Faults,
  ) {}

  check(value: unknown, node: SchemaNode, path: Path): void {
    if (this.faults.isFull) return;
    const all = formsOf(node);
    const forms = all.filter((form) => takes(form, value));
    if (forms.length === 0) {
      const wanted = [...new Set(all.flatMap(({ type }) => listOf(type).map((one) => TYPE_WORDS[one])))].join(', or ');
      const isQuoted = typeof value === 'string' && /^(-?[\d.]+|true|false)$/.test(value) && /number|true/.test(wanted);
      const advice = isQuoted ? 'Write it without quotes.' : `Write ${wanted}.`;
      this.faults.add('wrong-type', path, `This must be ${wanted}, not ${quoted(value)}.`, advice);
      return;
    }
    const form = isFields(value) ? this.formOf(value, forms, path) : merged(forms);
    if (!form) return;
    if (form.name) this.visits.push({ path, type: form.name, value });
    if (isFields(value)) this.checkObject(value, form, path);
    else if (Array.isArray(value)) this.checkList(value, form, path);
    else this.checkPlain(value, form, path);
  }

  private formOf(value: Fields, forms: Form[], path: Path): Form | undefined {
    const ranked = forms.map((form) => ({ form, gap: misfit(form, value) })).sort((a, b) => a.gap - b.gap);
    const [best, next] = ranked;
    const lead = ({ required = [] }: Form): string | undefined =>
      required.find((key) => forms.every((other) => other.required === required || !other.required?.includes(key))) ??
      required[0];
    if (!best || best.gap !== next?.gap || best.gap === 0 || Object.hasOwn(value, lead(best.form) ?? ''))
      return best?.form;
    const keys = forms.flatMap((form) => lead(form) ?? []);
    this.faults.add('missing-key', path, 'No key of this says what it is.', `Give it one of: ${keys.join(', ')}.`);
    return undefined;
  }

  private checkObject(value: Fields, form: Form, path: Path): void {
    const {
      properties,
      required = [],
      additionalProperties: rest,
      minProperties,
      maxProperties,
      propertyNames,
      $comment = '',
    } = form;
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    if (!isWithin(keys.length, minProperties, maxProperties)) {
      const message = `This must have ${span(minProperties, maxProperties)} entries, not ${keys.length}.`;
      this.faults.add(
        'over-limit',
        path,
        message,
        keys.length < (minProperties ?? 0) ? 'Add some.' : 'Leave some out.',
      );
    }
    const unused = Object.keys(properties ?? {}).filter((key) => !keys.includes(key));
    const strange = properties ? keys.filter((key) => !Object.hasOwn(properties, key)) : [];
    for (const key of required) {
      if (!keys.includes(key) && !strange.slice(0, 20).some((other) => nearest(other, unused) === key))
        this.faults.add(
          'missing-key',
          [...path, key],
          `"${key}" is missing.`,
          `Add it. ${hintFor(properties?.[key])}`.trim(),
        );
    }
    const keyType = $comment.startsWith('keys: ') ? { $ref: $comment.slice('keys: '.length) } : propertyNames;
    for (const key of keys) {
      const node = own(properties, key) ?? rest;
      if (this.faults.isFull) return;
      if (keyType) this.check(key, keyType, [...path, key]);
      if (typeof node === 'object') this.check(value[key], node, [...path, key]);
      else
        this.faults.add(
          'unknown-key',
          [...path, key],
          `There is no key ${quoted(key)} here.`,
          suggest(key, unused, 'Or leave it out.'),
        );
    }
  }

  private checkList(value: unknown[], { items = {}, minItems, maxItems }: Form, path: Path): void {
    if (!isWithin(value.length, minItems, maxItems)) {
      const message = `This list must have ${span(minItems, maxItems)} entries, not ${value.length}.`;
      this.faults.add('over-limit', path, message, value.length < (minItems ?? 0) ? 'Add some.' : 'Leave some out.');
    }
    for (const [index, item] of value.entries()) this.check(item, items, [...path, index]);
  }

  private checkPlain(value: unknown, form: Form, path: Path): void {
    const { minimum, maximum, minLength, maxLength, pattern, $comment = '' } = form;
    const allowed = wordsOf(form);
    const refuse = (message: string, suggestion: string): void =>
      this.faults.add('wrong-value', path, message, suggestion);
    if (allowed && !allowed.includes(value)) {
      refuse(
        `This cannot be ${quoted(value)}.`,
        allowed.length === 1 ? `Write ${quoted(allowed[0])}.` : suggest(String(value), allowed.map(String), ''),
      );
    } else if (typeof value === 'number') {
      if (!Number.isFinite(value) || (form.type === 'integer' && !Number.isInteger(value)))
        refuse(`This must be a whole number, not ${value}.`, 'Round it.');
      else if (!isWithin(value, minimum, maximum))
        refuse(`This must be ${span(minimum, maximum)}, not ${value}.`, `Write a number ${span(minimum, maximum)}.`);
    } else if (typeof value === 'string') {
      if ($comment.startsWith('names: '))
        this.checkName(value, $comment.split(' ').slice(1), form.examples ?? [], path);
      else if (!isWithin(Array.from(value).length, minLength, maxLength))
        refuse(`This must have ${span(minLength, maxLength)} characters.`, value ? 'Shorten it.' : 'Write something.');
      else if (pattern && !new RegExp(pattern, 'u').test(value)) {
        if (form.name === 'Name')
          this.faults.add(
            'bad-name',
            path,
            `${quoted(value)} cannot be a name.`,
            `Use lower-case letters, digits and hyphens, and start with a letter, as in "${asName(value)}".`,
          );
        else refuse('Text cannot have line breaks, tabs or other control characters.', 'Write it on one line.');
      }
    }
  }

  private declared(kind: string): string[] {
    const section = isFields(this.document)
      ? this.document[SECTIONS[kind === 'switch' ? 'option' : kind] ?? '']
      : undefined;
    const entries = Object.entries(isFields(section) ? section : {});
    return entries
      .filter(([, entry]) => kind !== 'switch' || (isFields(entry) && typeof entry.default === 'boolean'))
      .map(([name]) => name);
  }

  private checkName(name: string, kinds: string[], words: string[], path: Path): void {
    const known = [...kinds.flatMap((kind) => CATALOGUE[kind] ?? this.declared(kind)), ...words];
    if (known.includes(name)) return;
    if (/^-?\d+$/.test(name) && kinds.includes('counter')) {
      this.faults.add('wrong-type', path, `${quoted(name)} is text, and not a number.`, 'Write it without quotes.');
      return;
    }
    const what = kinds
      .map((kind) => (kind === 'switch' ? 'true-or-false option' : kind.replace('-', ' ')))
      .join(' or ');
    const sections = kinds.flatMap((kind) => SECTIONS[kind === 'switch' ? 'option' : kind] ?? []);
    const otherwise =
      sections.length > 0
        ? `A name of your own goes under "${sections.join('" or "')}".`
        : 'Use an id that /v1/rules lists.';
    const [, section] =
      Object.entries(SECTIONS).find(
        ([kind]) => kind !== 'rule' && kind !== 'objective' && this.declared(kind).includes(name),
      ) ?? [];
    const isOnShips = section === 'marks' || section === 'pieces' || wordsOfType('ValueName').includes(name);
    this.faults.add(
      'unknown-name',
      path,
      `There is no ${what} ${quoted(name)}.${section ? ` That name is under "${section}".` : ''}`,
      isOnShips && words.includes('round')
        ? `For a number that ships have, write {"total": ${quoted(name)}, "of": ...}.`
        : section === 'regions' && words.includes('all-ships')
          ? `For the ships that are there, write {"in": ${quoted(name)}}.`
          : suggest(name, known.slice(0, 1_000), otherwise),
    );
  }
}

const wordsOf = (form: Form): unknown[] | undefined => form.enum ?? ('const' in form ? [form.const] : undefined);

/** Several lists of words are as good as one. */
function merged(forms: Form[]): Form {
  return forms.find((form) => !wordsOf(form)) ?? { enum: forms.flatMap((form) => wordsOf(form) ?? []) };
}

const hintFor = (node: SchemaNode | undefined): string =>
  node && 'const' in node
    ? `It is ${quoted(node.const)}.`
    : (node?.description ?? (node && formsOf(node)[0]?.description) ?? '').replace(/\n[^]*/, '');

const asName = (text: string): string =>
  /[a-z][a-z\d-]{0,27}/.exec(text.toLowerCase().replace(/[^a-z\d]+/g, '-'))?.[0] ?? 'red-team';
