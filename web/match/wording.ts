// The server words things for any client, so it says "seat 1" and "the top edge". This puts them as one player sees them.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Match, MatchEvent, Option } from 'xwing-referee/client';
import { capital, holderOf, personIn, title, words } from '../common/words.js';

/** Clockwise, as the table turns. */
const EDGES = ['top', 'right', 'bottom', 'left'];
const CORNER = /\b(top|bottom)[ -](left|right)\b/;
/** Ships have a left and a right, decks have a top and so may a score, so these count only as places. */
const EDGE = /\b(?:top|bottom|left|right)(?=(?:,? (?:or |and )?(?:the )?(?:top|bottom|left|right))* (?:edges?|half)\b)/;
const END = /(?<=\bthe )(?:top|bottom)(?=[.,;]|$| (?:and|or|by|of the table)\b)/;
const PLACES = new RegExp([CORNER, EDGE, END].map(({ source }) => source).join('|'), 'gi');
const IDS = /(?<![\w-])[a-z]+(?:-[a-z]+)*-\d+\b/g;

export class Wording {
  constructor(
    private readonly match: Pick<Match, 'ships' | 'seats'>,
    /** Degrees that the table is turned by. */
    private readonly turn: number,
  ) {}

  /** Of a ship or a piece. A piece's number is drawn on it. */
  name(id: string): string {
    return this.match.ships.find((ship) => ship.id === id)?.name ?? words(id);
  }

  seat(index: number): string {
    const seat = this.match.seats[index];
    return seat ? `${personIn(seat)?.name ?? holderOf(seat)} (${words(seat.side)})` : 'Someone';
  }

  /** A prompt, a label or a mission's rule. */
  text(text: string): string {
    const turned = (edge: string): string => EDGES[(EDGES.indexOf(edge.toLowerCase()) + this.turn / 90) % 4] ?? edge;
    const place = (edge: string, vertical?: string, horizontal?: string): string => {
      if (!vertical || !horizontal) return turned(edge);
      return (this.turn % 180 === 0 ? [vertical, horizontal] : [horizontal, vertical]).map(turned).join(' ');
    };
    return capital((this.turn === 0 ? text : text.replace(PLACES, place)).replace(IDS, (id) => this.name(id)));
  }

  /** Two copies of a card, or two bots, would otherwise read the same. */
  label(option: Pick<Option, 'id' | 'label'>, among: Option[] = []): string {
    const plain = ({ id, label }: typeof option): string =>
      /^seat:\d+$/.test(id) ? this.seat(Number(id.slice(5))) : this.text(label);
    const twins = among.filter((other) => plain(other) === plain(option));
    return twins.length > 1 ? `${plain(option)} (${twins.findIndex(({ id }) => id === option.id) + 1})` : plain(option);
  }

  event(event: MatchEvent): string {
    if (event.type === 'dials-confirmed') return `${title(event.side)} confirms its dials.`;
    if (event.type === 'seat-taken') return `A player joins ${words(event.side)}.`;
    if (event.type === 'seat-left') return `A player leaves ${words(event.side)}.`;
    const text = this.text(event.text).replace(/ to version \d+/, '');
    return 'seat' in event ? text.replace(/^.* \(seat \d+\)|seat \d+/i, () => this.seat(event.seat)) : text;
  }
}

export const WordingContext = createContext(new Wording({ ships: [], seats: [] }, 0));
export const useWording = (): Wording => useContext(WordingContext);
