// Finds where a line mentions cards, and what it says beside each: a ship, a slot, a cost or a count.
import type { Faction } from '../../catalog/index.js';
import { EXACT } from '../names.js';
import type { Line, Phrase } from './lines.js';
import { gapOf, type Hints, type Name, type Piece, piecesOf } from './pieces.js';

/** With no pilots and no upgrades, it is text that names no card. */
export interface Mention extends Pick<Name, 'pilots' | 'upgrades'>, Hints {
  line: Line;
  text: string;
  /** No other mention comes before it on its line. */
  first: boolean;
  /** It is written as an upgrade is: after "with" or a plus, or in brackets. */
  added: boolean;
  /** It is followed by "with". */
  carries: boolean;
  /** Its upgrades are also those of the pilot before it: "A and B, both with". */
  shares?: true;
  ships?: string[];
  cost?: number;
  count?: number;
}

export interface LineReading {
  mentions: Mention[];
  /** These two are found only on a line that names no card. */
  total?: number;
  faction?: Faction;
}

/** A bare number before a name is a count up to this, and a cost above it. No upgrade costs more, and no pilot less. */
const MOST_COUNT = 11;
const BESIDE_A_LIST = /^(\W*(\d+ points? (unspent|left|remaining)|view in .*builder|ships? total.*))$/i;

export const isKnown = ({ pilots, upgrades }: Pick<Name, 'pilots' | 'upgrades'>): boolean =>
  pilots.length + upgrades.length > 0;
const textOf = (pieces: readonly Piece[]): string =>
  pieces.flatMap(({ words }) => words.map(({ text }) => text)).join(' ');

/** Among words that mean nothing, a word that is part of a name is taken for prose too. */
function withProse(pieces: Piece[]): Piece[] {
  const isDoubtful = (piece?: Piece): boolean =>
    piece?.kind === 'unknown' || (piece?.kind === 'name' && gapOf(piece) > EXACT);
  const merged: Piece[] = [];
  for (let from = 0, to = 1; from < pieces.length; from = to++) {
    while (isDoubtful(pieces[from]) && isDoubtful(pieces[to])) to++;
    const run = pieces.slice(from, to);
    if (run.some(({ kind }) => kind === 'unknown'))
      merged.push({ kind: 'unknown', words: run.flatMap(({ words }) => words) });
    else merged.push(...run);
  }
  return merged;
}

class LineReader {
  readonly mentions: Mention[] = [];
  /** What has been said of a card that is still to come. */
  ahead: Partial<Mention> = {};
  private added = false;

  constructor(private readonly line: Line) {}

  private get last(): Mention | undefined {
    return this.mentions.at(-1);
  }

  read({ added }: Phrase, pieces: readonly Piece[]): void {
    this.added ||= added;
    for (const [place, piece] of pieces.entries()) {
      const leads = pieces[place + 1]?.kind === 'name' && pieces[place - 1]?.kind !== 'name' && !piece.words[0]?.aside;
      if (piece.kind === 'name' || piece.kind === 'unknown') this.name(piece);
      else if (piece.kind === 'hint')
        Object.assign(
          place > 0 || piece.words[0]?.aside ? (this.last ?? this.ahead) : leads || !this.last ? this.ahead : this.last,
          definedIn(piece.hints),
        );
      else if (piece.kind === 'with' && this.last) this.added = this.last.carries = true;
      else if (piece.kind === 'both' && this.last) this.last.shares = true;
      else if ('value' in piece) this.number(piece.kind, piece.value, leads);
    }
  }

  private number(kind: 'number' | 'points' | 'count', value: number, leads: boolean): void {
    const isCount = kind === 'count' || (kind === 'number' && leads && value > 0 && value <= MOST_COUNT);
    const [first] = this.mentions;
    if (leads || !this.last) this.ahead[isCount ? 'count' : 'cost'] = value;
    else if (isCount) this.last.count = value;
    // "Dash + Kanan (39)" gives the whole ship's cost.
    else if (value > MOST_COUNT && first && this.last.upgrades.length > 0) first.cost ??= value;
    else this.last.cost ??= value;
  }

  private name(piece: Piece): void {
    const { pilots = [], upgrades = [], ships = [] } = piece.kind === 'name' ? piece : {};
    const { last, line } = this;
    const types = ships.map(({ item }) => item.xws);
    const isShipOnly = ships.length > 0 && !isKnown({ pilots, upgrades });
    const isShipFirst = ships.some(({ gap }) => [...pilots, ...upgrades].every((card) => gap < card.gap));
    const fliesIt = last?.pilots.some(({ item }) => types.includes(item.ship));
    const count = Number(/^x(\d)$/i.exec(textOf([piece]))?.[1]);
    if (last && !last.ships && (fliesIt ?? false) && !this.added) last.ships = types;
    else if (isShipOnly || isShipFirst)
      Object.assign(last?.pilots.length && !last.ships && this.mentions.length === 1 ? last : this.ahead, {
        ships: types,
      });
    // "x7" is also a title, but only after a pilot who can take it.
    else if (
      count &&
      !this.mentions.some(({ pilots: flying }) =>
        flying.some(({ item }) => upgrades.some((card) => card.item.ships?.includes(item.ship))),
      )
    )
      this.number('count', count, !last);
    else {
      const added = this.added || (last !== undefined && piece.words[0]?.aside === true);
      this.mentions.push({
        ...this.ahead,
        line,
        text: textOf([piece]),
        pilots,
        upgrades,
        first: !last,
        added,
        carries: false,
      });
      [this.ahead, this.added] = [{}, false];
    }
  }
}

const definedIn = (hints: Hints): Hints =>
  Object.fromEntries(Object.entries(hints).filter(([, value]) => value !== undefined));

/** `maySearch` says whether there is time left to look for a misspelt name. */
export function readLine(line: Line, maySearch: (words: number) => boolean): LineReading {
  if (BESIDE_A_LIST.test(line.text)) return { mentions: [] };
  const reader = new LineReader(line);
  const all: Piece[] = [];
  for (const phrase of line.phrases) {
    let pieces = piecesOf(phrase.words, false);
    if (pieces.some(({ kind }) => kind === 'unknown') && maySearch(phrase.words.length))
      pieces = piecesOf(phrase.words, true);
    reader.read(phrase, withProse(pieces));
    all.push(...pieces);
  }
  const { mentions, ahead } = reader;
  if (mentions.some(isKnown)) return { mentions };
  const isTotal = all.some(({ kind }) => kind === 'total');
  const total = all.find((piece) => piece.kind === 'points' || (isTotal && piece.kind === 'number'));
  const faction = all.flatMap((piece) => (piece.kind === 'hint' ? (piece.hints.faction ?? []) : [])).at(0);
  const isSubtotal = isTotal && line.margin !== '';
  // A ship with no pilot may be a heading, but with a count or a cost it is meant as part of the list.
  const isBareShip = mentions.length === 0 && ahead.ships && (ahead.count ?? ahead.cost) !== undefined;
  const bare = { line, text: line.text, pilots: [], upgrades: [], first: true, added: false, carries: false, ...ahead };
  return {
    mentions: isBareShip || mentions.length > 0 ? [bare] : [],
    total: total && 'value' in total && !isSubtotal && !isBareShip ? total.value : undefined,
    faction,
  };
}
