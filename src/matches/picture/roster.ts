import type { ShipView } from '../../engine/index.js';
import { badgeOf, capital, HULL, INK, SHIELD, words, type Colours, type Pictured } from './style.js';
import { type Content, element, fitted } from './svg.js';

const HEADING = 34;
const ROW = 38;
const NARROWEST_COLUMN = 350;
const GUTTER = 20;
/** The mean width of a letter, as a share of the font's size. */
const LETTER = 0.5;

/** Marks that missions keep for themselves, and that stand for nothing on the table. */
const BOOKKEEPING = ['called', 'ejected', 'shot-at-by-gun', 'just-entered', 'replacement-due', 'vanguard'];

const counted = (counts: Partial<Record<string, number>>): string[] =>
  Object.entries(counts).flatMap(([name, count]) =>
    count && !BOOKKEEPING.includes(name) ? `${words(name)}${count > 1 ? ` ×${count}` : ''}` : [],
  );

function notesOn({ status, level, dial, energy, tokens, marks, locks, damage }: ShipView): string[] {
  if (status !== 'in-play') return [words(status)];
  return [
    ...(dial.set ? [dial.maneuver ? `dial: ${words(dial.maneuver)}` : 'dial set'] : []),
    ...(level ? [words(level)] : []),
    ...counted({ energy, ...tokens, ...marks }),
    ...locks.map((target) => `lock on ${words(target)}`),
    ...damage.flatMap(({ card }) => (card ? words(card) : [])),
  ];
}

function row(ship: ShipView, x: number, y: number, width: number, colourOf: Colours): Content {
  const gone = ship.status === 'destroyed' || ship.status === 'escaped';
  const note = [`skill ${ship.skill}`, ...notesOn(ship)].join(' · ');
  const stat = (end: number, fill: string, text: string): Content =>
    element('text', { x: end, y: 14, fill, 'font-size': 13, 'text-anchor': 'end' }, text);
  return element(
    'g',
    { transform: `translate(${x} ${y})`, opacity: gone ? 0.45 : undefined },
    element('circle', { cx: 10, cy: 15, r: 10, fill: colourOf(ship.side) }),
    element(
      'text',
      { x: 10, y: 19.5, fill: INK.table, 'font-size': 12, 'font-weight': 700, 'text-anchor': 'middle' },
      badgeOf(ship.id),
    ),
    element(
      'text',
      { x: 28, y: 14, fill: INK.text, 'font-size': 14 },
      fitted(ship.name.replace(/ \d+$/, ''), (width - 190) / (14 * LETTER)),
    ),
    stat(width - 92, HULL, `hull ${ship.hull}/${ship.maxHull}`),
    ship.maxShields > 0 && stat(width, SHIELD, `shields ${ship.shields}/${ship.maxShields}`),
    element('text', { x: 28, y: 29, fill: INK.faint, 'font-size': 11.5 }, fitted(note, (width - 28) / (11.5 * LETTER))),
  );
}

/** One side's players and ships. */
export function drawRoster(
  match: Pictured,
  side: string,
  width: number,
  colourOf: Colours,
): { content: Content; height: number } {
  const players = match.seats
    .filter((seat) => seat.side === side)
    .map(({ player, controller }) => player?.name ?? (controller === 'bot' ? 'the bot' : 'open seat'));
  const ships = match.ships.filter((ship) => ship.side === side);
  const heading = fitted(`${capital(words(side))}: ${[...new Set(players)].join(', ')}`, width / (21 * LETTER));
  const columns = Math.max(1, Math.floor(width / NARROWEST_COLUMN));
  const [rows, step] = [Math.ceil(ships.length / columns), (width + GUTTER) / columns];
  return {
    content: [
      element('text', { y: 16, fill: colourOf(side), 'font-size': 16, 'font-weight': 700 }, heading),
      element('rect', { y: 24, width, height: 1, fill: INK.line }),
      ships.map((ship, index) =>
        row(ship, Math.floor(index / rows) * step, HEADING + (index % rows) * ROW, step - GUTTER, colourOf),
      ),
    ],
    height: HEADING + rows * ROW,
  };
}
