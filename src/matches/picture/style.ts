import type { GameView } from '../../engine/index.js';
import type { Match, MatchSeat } from '../view/matches.responses.js';

export const INK = { page: '#0b0f1a', table: '#070a12', line: '#26304a', text: '#e8ecf6', faint: '#97a3bd' };
export const HULL = '#f2c94c';
export const SHIELD = '#56ccf2';

const [WARM, COLD, GOLD, GREEN, VIOLET, GREY] = ['#ff6b5a', '#5aa9ff', '#e6b93f', '#5fd38d', '#e08bd8', '#c3c9d6'];
const NOBODY = '#b9a2f5';
const NAMED = new Map(
  Object.entries({
    ...{ red: WARM, rebel: WARM, resistance: WARM, blue: COLD, imperial: COLD, 'first-order': COLD },
    ...{ scum: GOLD, gold: GOLD, green: GREEN, violet: VIOLET, grey: GREY },
  }),
);

export type Colours = (side: string | undefined) => string;

/** A side has the colour of its name, if that is free, and otherwise one that no other has. */
export function coloursOf(sides: readonly string[]): Colours {
  const colours = new Map<string | undefined, string>();
  for (const side of sides.toSorted((a, b) => Number(NAMED.has(b)) - Number(NAMED.has(a)))) {
    const wanted = [NAMED.get(side), WARM, COLD, GOLD, GREEN, VIOLET, GREY];
    colours.set(side, wanted.find((colour) => colour && ![...colours.values()].includes(colour)) ?? NOBODY);
  }
  return (side) => colours.get(side) ?? NOBODY;
}

/** As much of a match as its picture shows. */
export type Pictured = GameView &
  Pick<Match, 'status' | 'version' | 'sandbox'> & { seats: Pick<MatchSeat, 'side' | 'player' | 'controller'>[] };

export const words = (id: string): string => id.replaceAll('-', ' ');
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What a ship is marked with, on the table and in the list: the number in its id. */
export const badgeOf = (id: string): string => /\d+$/.exec(id)?.[0] ?? id.charAt(0).toUpperCase();
