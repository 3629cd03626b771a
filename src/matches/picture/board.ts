import type { MissionView } from '../../engine/index.js';
import { drawRoster } from './roster.js';
import { capital, INK, words, coloursOf, type Pictured } from './style.js';
import { element, fitted } from './svg.js';
import { drawTable } from './table.js';

const MARGIN = 24;
const HEADER = 60;
const ROSTERS_ABREAST = 3;
/** In pixels. A wider table is shrunk to it. */
const WIDEST_TABLE = 1500;

function standing({ status, round, phase, result }: Pictured): string {
  if (result) {
    const outcome = result.winners.length > 0 ? `${result.winners.map(words).join(' and ')} wins` : 'drawn';
    return `${capital(outcome)} by ${words(result.reason)} in round ${round}`;
  }
  if (status !== 'active') return status === 'open' ? 'Waiting for players' : capital(status);
  return phase === 'setup' ? 'Set-up' : `Round ${round}, ${capital(phase)} phase`;
}

/** An SVG document of a view, so it shows nothing that the view does not. */
export function drawBoard(match: Pictured, mission: MissionView): string {
  const zoom = Math.min(1, WIDEST_TABLE / match.area.width);
  const [inner, tableBottom] = [match.area.width * zoom, HEADER + match.area.height * zoom];
  const sides = mission.sides.map(({ id }) => id).filter((id) => match.seats.some(({ side }) => side === id));
  const colourOf = coloursOf(sides);
  const across = Math.min(sides.length, ROSTERS_ABREAST);
  const column = (inner + MARGIN) / across;
  const rosters = sides.map((id) => drawRoster(match, id, column - MARGIN, colourOf));
  const row = Math.max(...rosters.map((roster) => roster.height)) + MARGIN / 2;
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(tableBottom + MARGIN + row * Math.ceil(sides.length / across));
  const font = 'Helvetica, Arial, sans-serif';

  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': font },
    element('title', {}, `${mission.name}: ${standing(match)}`),
    element('rect', { width, height, fill: INK.page }),
    element(
      'text',
      { x: MARGIN, y: 39, fill: INK.text, 'font-size': 24, 'font-weight': 700 },
      fitted(mission.name, (inner - 380) / 13),
    ),
    element(
      'text',
      { x: width - MARGIN, y: 39, fill: INK.faint, 'font-size': 16, 'text-anchor': 'end' },
      `${standing(match)} · version ${match.version}${match.sandbox ? ' · sandbox' : ''}`,
    ),
    element(
      'g',
      { transform: `translate(${MARGIN} ${tableBottom}) scale(${zoom})`, 'stroke-linejoin': 'round' },
      drawTable(match, mission, 1 / zoom, colourOf),
    ),
    rosters.map(({ content }, index) =>
      element(
        'g',
        {
          transform: `translate(${MARGIN + (index % across) * column} ${tableBottom + MARGIN + Math.floor(index / across) * row})`,
        },
        content,
      ),
    ),
  ).source;
}
