// Cuts a phrase into the names, numbers and small words that account for the most of it.
import { type Faction, type PilotCard, type ShipType, type Slot, type UpgradeCard } from '../../catalog/index.js';
import { EXACT, keyOf, MISSPELT, type Named, names } from '../names.js';
import { factionCalled, slotCalled } from '../spelling.js';
import type { Word } from './lines.js';

export interface Name {
  kind: 'name';
  pilots: readonly Named<PilotCard>[];
  upgrades: readonly Named<UpgradeCard>[];
  ships: readonly Named<ShipType>[];
}

/** What narrows a name down. */
export interface Hints {
  slot?: Slot;
  faction?: Faction;
  skill?: number;
  /** The later of two cards with one name. */
  reprint?: true;
}

type Meaning =
  | Name
  | { kind: 'hint'; hints: Hints }
  | { kind: 'number' | 'points' | 'count'; value: number }
  | { kind: 'with' | 'and' | 'both' | 'total' | 'filler' | 'unknown' };

export type Piece = Meaning & { words: Word[] };

const LONGEST_NAME = 7;
const FILLERS = new Set(
  'the a an my on in for each all version x pt pts point ship pilot card equipped running flying'.split(' '),
);
const COUNTS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const REPRINT = /^(tfa|hotr|new|segnor|segnorloop|swx\d+|phantomii|resistance)$/;

/** "at" and "as" are short names only in capitals. */
const isEnglish = ([word, other]: readonly Word[]): boolean => !other && /^(at|as|At|As)$/.test(word?.text ?? '');

function nameOf(words: readonly Word[], misspelt: boolean): Name | undefined {
  const { pilots, upgrades, ships } = names();
  const [key, how] = [keyOf(words.map(({ stem }) => stem)), misspelt ? 'nearly' : 'called'] as const;
  const name = {
    kind: 'name',
    pilots: pilots[how](key),
    upgrades: upgrades[how](key),
    ships: ships[how](key),
  } as const;
  return gapOf(name) < Infinity && !isEnglish(words) ? name : undefined;
}

export const gapOf = ({ pilots, upgrades, ships }: Name): number =>
  Math.min(...[...pilots, ...upgrades, ...ships].map(({ gap }) => gap));

function numberIn(words: readonly Word[]): Meaning | undefined {
  const text = words.map((word) => word.text.toLowerCase()).join(' ');
  const [, before, digits, after] = /^(x ?)?(-?\d{1,4})( ?(?:x|pts?\.?|points?))?\.?$/.exec(text) ?? [];
  if (digits === undefined)
    return COUNTS.includes(text) ? { kind: 'count', value: COUNTS.indexOf(text) + 2 } : undefined;
  return { kind: before || after?.endsWith('x') ? 'count' : after ? 'points' : 'number', value: Number(digits) };
}

function smallWords(words: readonly Word[]): Meaning | undefined {
  const key = words.map(({ stem }) => stem).join('');
  const [slot, faction, skill] = [
    slotCalled(key),
    factionCalled(key),
    /^ps ?(\d+)$/.exec(words.map(({ stem }) => stem).join(' '))?.[1],
  ];
  if (REPRINT.test(key) && (key !== 'phantomii' || words[0]?.aside)) return { kind: 'hint', hints: { reprint: true } };
  if (slot ?? faction ?? skill)
    return { kind: 'hint', hints: { slot, faction, skill: skill ? Number(skill) : undefined } };
  if (words.length > 1) return numberIn(words);
  if (key === 'w' || key === 'with' || key === 'plu') return { kind: 'with' };
  if (key === 'and' || key === 'both' || key === 'total') return { kind: key };
  return numberIn(words) ?? (FILLERS.has(key) || isEnglish(words) ? { kind: 'filler' } : undefined);
}

/** What these words mean together, and how unlikely that reading is. */
function readingOf(words: readonly Word[], misspelt: boolean): [Meaning, number] | undefined {
  const [small, name] = [smallWords(words), nameOf(words, false)];
  // Only a whole name runs into brackets, as "CR90 Corvette (Fore)" does.
  const isSplit = words.some(({ aside }) => aside !== words[0]?.aside);
  if (small?.kind === 'hint' && small.hints.reprint && words[0]?.aside) return [small, 1];
  // "x7" is a count or a title, which only the rest of the line can tell.
  if (name && (gapOf(name) === EXACT || small?.kind === 'count')) return [name, 1];
  if (isSplit) return undefined;
  if (small) return [small, 1.2];
  if (name) return [name, 1 + gapOf(name) / 10];
  const nearly = misspelt && words.length < 5 ? nameOf(words, true) : undefined;
  if (nearly) return [nearly, 3 + gapOf(nearly) - MISSPELT];
  return words.length === 1 ? [{ kind: 'unknown' }, 10] : undefined;
}

export function piecesOf(words: readonly Word[], misspelt: boolean): Piece[] {
  const best = [{ cost: 0, pieces: [] as Piece[] }];
  for (let end = 1; end <= words.length; end++) {
    for (let start = Math.max(0, end - LONGEST_NAME); start < end; start++) {
      const [span, before] = [words.slice(start, end), best[start]];
      const [meaning, cost = 0] = readingOf(span, misspelt) ?? [];
      if (meaning && before && before.cost + cost < (best[end]?.cost ?? Infinity))
        best[end] = { cost: before.cost + cost, pieces: [...before.pieces, { ...meaning, words: span }] };
    }
  }
  return best.at(-1)?.pieces ?? [];
}
