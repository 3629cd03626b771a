import type { MissionView } from '../../engine/index.js';
import type { Match } from '../view/matches.responses.js';
import { drawRoster } from './roster.js';
import { capital, INK, words } from './style.js';
import { element } from './svg.js';
import { drawTable } from './table.js';

const MARGIN = 24;
const HEADER = 60;
/** In pixels. A wider table is shrunk to it. */
const WIDEST_TABLE = 1500;

function standing({ status, round, phase, result }: Match): string {
  if (result) {
    const outcome = result.winners.length > 0 ? `${result.winners.map(words).join(' and ')} wins` : 'drawn';
    return `${capital(outcome)} by ${words(result.reason)} in round ${round}`;
  }
  if (status !== 'active') return status === 'open' ? 'Waiting for players' : capital(status);
  return phase === 'setup' ? 'Set-up' : `Round ${round}, ${capital(phase)} phase`;
}

/** An SVG document of a view, so it shows nothing that the view does not. */
export function drawBoard(match: Match, mission: MissionView): string {
  const zoom = Math.min(1, WIDEST_TABLE / match.area.width);
  const [inner, tableBottom] = [match.area.width * zoom, HEADER + match.area.height * zoom];
  const column = (inner + MARGIN) / mission.sides.length;
  const rosters = mission.sides.map(({ id }) => drawRoster(match, id, column - MARGIN));
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(tableBottom + 1.5 * MARGIN + Math.max(...rosters.map((roster) => roster.height)));
  const font = 'Helvetica, Arial, sans-serif';

  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': font },
    element('title', {}, `${mission.name}: ${standing(match)}`),
    element('rect', { width, height, fill: INK.page }),
    element('text', { x: MARGIN, y: 39, fill: INK.text, 'font-size': 24, 'font-weight': 700 }, mission.name),
    element(
      'text',
      { x: width - MARGIN, y: 39, fill: INK.faint, 'font-size': 16, 'text-anchor': 'end' },
      `${standing(match)} · version ${match.version}${match.sandbox ? ' · sandbox' : ''}`,
    ),
    element(
      'g',
      { transform: `translate(${MARGIN} ${tableBottom}) scale(${zoom})`, 'stroke-linejoin': 'round' },
      drawTable(match, mission, 1 / zoom),
    ),
    rosters.map(({ content }, index) =>
      element('g', { transform: `translate(${MARGIN + index * column} ${tableBottom + MARGIN})` }, content),
    ),
  ).source;
}
