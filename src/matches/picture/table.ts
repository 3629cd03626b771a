// Drawn in millimetres, with the origin at the table's bottom-left corner.
import { MISSIONS, type MissionView, type PieceView, type Point, type ShipView, toLocal } from '../../engine/index.js';
import { figureOf } from '../../rules/figures/figures.js';
import { badgeOf, INK, words, type Colours, type Pictured } from './style.js';
import { type Content, element, type Markup, polygon } from './svg.js';

const GRID = 100;
/** A piece that is wider than this is scenery, such as the trench. */
const SCENERY = 300;
const OBSTACLES: Record<string, Record<string, string | number>> = {
  asteroid: { fill: '#4a443f', stroke: '#857b70' },
  debris: { fill: '#3a2c33', 'fill-opacity': 0.7, stroke: '#b0707c', 'stroke-dasharray': '4 3' },
};
const POINTER = [
  { x: 0, y: 13 },
  { x: 9, y: -10 },
  { x: 0, y: -5 },
  { x: -9, y: -10 },
];

const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values);

function caption({ x, y }: Point, text: string, fill: string, size: number): Markup {
  return element('text', { x, y: -y, fill, 'font-size': size, 'text-anchor': 'middle' }, text);
}

function grid({ width, height }: Pictured['area']): Markup {
  const steps = (length: number): number[] => Array.from({ length: length / GRID }, (_, index) => (index + 1) * GRID);
  const lines = [...steps(width).map((x) => `M${x} 0V${-height}`), ...steps(height).map((y) => `M0 ${-y}H${width}`)];
  return element('path', { d: lines.join(''), stroke: INK.line, 'stroke-opacity': 0.4, fill: 'none' });
}

/** All of them during set-up, and afterwards those of the sides, which show whose edge is whose, and an upload's regions. */
function zones({ phase, seats }: Pictured, mission: MissionView, scale: number, colourOf: Colours): Content {
  const labelled: Point[] = [];
  const isUpload = !MISSIONS.some(({ id }) => id === mission.id);
  return mission.zones.map(({ id, outlines }) => {
    const isSides = seats.some(({ side }) => side === id);
    const isRegion = isUpload && !mission.sides.some((side) => side.id === id);
    if (!isSides && !isRegion && phase !== 'setup') return null;
    const colour = isSides ? colourOf(id) : INK.faint;
    const look = { fill: colour, 'fill-opacity': isSides ? 0.07 : 0.03, stroke: colour, 'stroke-opacity': 0.3 };
    return outlines.map((outline) => {
      const corner = { x: Math.min(...outline.map(({ x }) => x)), y: Math.max(...outline.map(({ y }) => y)) };
      // Zones that share a corner have their names one under the other.
      labelled.push(corner);
      const line = labelled.filter(({ x, y }) => x === corner.x && y === corner.y).length;
      const place = { x: corner.x + 6, y: -corner.y + 15 * line * scale };
      return [
        polygon(outline, { ...look, 'stroke-dasharray': '6 6' }),
        element('text', { ...place, fill: colour, opacity: 0.7, 'font-size': 11 * scale }, words(id)),
      ];
    });
  });
}

function piece(
  { id, kind, side, pose, outline, obstacle, hull, token }: PieceView,
  scale: number,
  colourOf: Colours,
): Content {
  const [across, along] = [spanOf(outline.map(({ x }) => x)), spanOf(outline.map(({ y }) => y))];
  if (Math.max(across, along) > SCENERY)
    return polygon(outline, { fill: '#8fa3c8', 'fill-opacity': 0.1, stroke: '#4a5878' });
  const plain = obstacle && !side ? OBSTACLES[obstacle] : undefined;
  const colour = colourOf(side);
  const name = [
    words(id.startsWith(kind) ? id : kind),
    token?.value && words(token.value),
    hull !== undefined && `hull ${hull}`,
  ];
  const below = pose.y - along / 2 - 12 * scale;
  return [
    polygon(outline, { 'stroke-width': 1.5, ...(plain ?? { fill: colour, 'fill-opacity': 0.25, stroke: colour }) }),
    kind !== obstacle &&
      caption(
        { x: pose.x, y: below > 4 ? below : pose.y + along / 2 + 5 },
        name.filter(Boolean).join(' · '),
        INK.faint,
        10 * scale,
      ),
  ];
}

function ship({ id, side, ship: type, pose, outline, mobileArc }: ShipView, colourOf: Colours): Content {
  if (!pose) return null;
  const colour = colourOf(side);
  const figure = figureOf(type);
  const base = toLocal(pose, outline);
  const front = Math.max(...base.map(({ y }) => y));
  const arcs = figure?.arcs.filter(({ arc, quadrant }) => arc !== 'turret' && (!quadrant || quadrant === mobileArc));
  return element(
    'g',
    { id, transform: `translate(${pose.x.toFixed(1)} ${(-pose.y).toFixed(1)}) rotate(${pose.heading.toFixed(1)})` },
    polygon(base, { fill: '#111827', stroke: colour, 'stroke-width': 1.8 }),
    arcs?.map(({ onBase }) => polygon(onBase, { fill: colour, 'fill-opacity': 0.45 })),
    polygon(figure?.silhouette ?? POINTER, { fill: INK.text }),
    element('path', { d: `M-7 ${-front - 2}l7 -8l7 8z`, fill: colour }),
  );
}

/** Upright, on a rear corner, and over every base. */
function badge({ id, side, pose, outline }: ShipView, scale: number, colourOf: Colours): Content {
  const corner = outline[2];
  if (!pose || !corner) return null;
  return [
    element('circle', { cx: corner.x, cy: -corner.y, r: 8 * scale, fill: colourOf(side), stroke: INK.table }),
    element(
      'g',
      { 'font-weight': 700 },
      caption({ x: corner.x, y: corner.y - 3.8 * scale }, badgeOf(id), INK.table, 11 * scale),
    ),
  ];
}

function lines({ ships, pieces, attack }: Pictured, colourOf: Colours): Content {
  const between = (from: string, to: string, look: Record<string, string | number>): Content => {
    const [a, b] = [from, to].map((id) => [...ships, ...pieces].find((thing) => thing.id === id)?.pose);
    return a && b && element('line', { x1: a.x, y1: -a.y, x2: b.x, y2: -b.y, ...look });
  };
  return [
    ships.map(({ id, side, locks }) =>
      locks.map((target) => between(id, target, { stroke: colourOf(side), 'stroke-dasharray': '2 5', opacity: 0.8 })),
    ),
    attack && between(attack.attacker, attack.defender, { stroke: '#7dff9b', 'stroke-width': 2.5 }),
  ];
}

/** `scale` enlarges lettering on a table that is shown small. */
export function drawTable(match: Pictured, mission: MissionView, scale: number, colourOf: Colours): Content {
  const { width, height } = match.area;
  return [
    element('rect', { y: -height, width, height, fill: INK.table, stroke: INK.line, 'stroke-width': 2 }),
    grid(match.area),
    zones(match, mission, scale, colourOf),
    match.pieces.map((each) => piece(each, scale, colourOf)),
    lines(match, colourOf),
    match.ships.map((each) => ship(each, colourOf)),
    match.ships.map((each) => badge(each, scale, colourOf)),
  ];
}
