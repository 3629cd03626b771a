// Words and numbers that could never be what a document takes them for.
import { DIE_FACES } from '../../../core/index.js';
import { FACES } from '../amounts.js';
import type { Amount, Lookup, OptionIs, Roll, Scenario } from '../format/index.js';
import { own } from '../script.js';
import { type Faults, type Path, quoted, suggest } from './faults.js';
import { isFields, type Visit } from './shape.js';

type Dice = NonNullable<Roll['dice']>;

/** What lies on the way to a place, each with the key that leads on. */
function wayTo(scenario: Scenario, path: Path): [node: unknown, key: string | number][] {
  let node: unknown = scenario;
  return path.map((key) => {
    const here = node;
    node = (here as Record<string | number, unknown> | undefined)?.[key];
    return [here, key];
  });
}

/** The dice of each roll that a place lies in, outermost first. */
const diceAt = (scenario: Scenario, path: Path): Dice[] =>
  wayTo(scenario, path).flatMap(([node, key]) =>
    key === 'do' && isFields(node) && 'roll' in node ? ((node.dice as Dice | undefined) ?? 'attack') : [],
  );

const facesOf = (dice: Dice | undefined): string[] =>
  dice === 'attack' || dice === 'defense' ? [...new Set(DIE_FACES[dice])] : [];

/** All that a name can stand for, where that is a short list. */
function keysOf(scenario: Scenario, amount: Amount, path: Path): (string | number)[] | undefined {
  if (typeof amount !== 'string') return undefined;
  if (amount === 'this-side') return Object.keys(scenario.sides);
  const faces = amount === 'rolled' ? facesOf(diceAt(scenario, path).at(-1)) : [];
  if (faces.length > 0) return faces;
  const option = own(scenario.options, amount);
  return typeof option?.default === 'boolean' ? [0, 1] : option?.values;
}

const areWords = (keys: readonly (string | number)[] = []): boolean =>
  keys.length > 0 && keys.every((key) => typeof key === 'string');

function checkAmountName(scenario: Scenario, name: string, path: Path, faults: Faults): void {
  const refuse = (message: string, suggestion: string): void => faults.add('out-of-place', path, message, suggestion);
  const [parent, key] = wayTo(scenario, path).at(-1) ?? [];
  const [face, dice] = [own(FACES, name), diceAt(scenario, path)];
  if (face && dice.length > 0 && !dice.some((kind) => facesOf(kind).includes(face)))
    refuse(`The dice that are rolled here have no ${name}.`, 'Change the "dice" of the roll, or count another result.');
  if ((key === 'by' && isFields(parent) && 'values' in parent) || !areWords(keysOf(scenario, name, path))) return;
  refuse(
    `"${name}" is a word here, and not a number.`,
    name === 'rolled'
      ? 'Give the roll "dice": "six-sided", or count a result such as "hits".'
      : `Look a number up, with {"by": "${name}", "values": {...}}.`,
  );
}

function checkLookup(scenario: Scenario, { by, values }: Lookup, path: Path, faults: Faults): void {
  const keys = keysOf(scenario, by, path);
  const known = keys?.map(String);
  if (Array.isArray(values)) {
    if (areWords(keys))
      faults.add(
        'wrong-type',
        [...path, 'values'],
        `A list goes by a number, and ${quoted(by)} is a word.`,
        `Write an object in { }, with entries for: ${known?.join(', ') ?? ''}.`,
      );
    return;
  }
  for (const key of Object.keys(values)) {
    if (known ? known.includes(key) : /^(0|-?[1-9]\d*)$/.test(key)) continue;
    const advice = known ? suggest(key, known, '') : 'Write a whole number, such as "3".';
    faults.add('wrong-value', [...path, 'values', key], `${quoted(by)} is never ${quoted(key)}.`, advice);
  }
}

function checkOptionIs({ options }: Scenario, { option: name, is }: OptionIs, path: Path, faults: Faults): void {
  const { default: usual, values, min = 0, max = 100 } = own(options, name) ?? {};
  const allowed = typeof usual === 'boolean' ? [true, false] : values;
  if (allowed ? allowed.some((value) => value === is) : Number.isInteger(is) && min <= +is && +is <= max) return;
  const words = allowed?.map(String);
  const advice = !words
    ? `Write a whole number from ${min} to ${max}.`
    : words.includes(String(is))
      ? 'Write it without quotes.'
      : suggest(String(is), words, '');
  faults.add('wrong-value', [...path, 'is'], `The option "${name}" is never ${quoted(is)}.`, advice);
}

export function checkValues(scenario: Scenario, { path, type, value }: Visit, faults: Faults): void {
  if (type === 'AmountName') checkAmountName(scenario, value as string, path, faults);
  if (type === 'Lookup' || type === 'PlaceLookup') checkLookup(scenario, value as Lookup, path, faults);
  if (type === 'OptionIs') checkOptionIs(scenario, value as OptionIs, path, faults);
}
