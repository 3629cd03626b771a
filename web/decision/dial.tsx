import type { JSX } from 'preact';

/** The columns of a maneuver grid, each with its arrow as it goes to the right. */
const ARROWS: Partial<Record<string, string>> = {
  straight: 'M12 21V4M7 9l5-5 5 5',
  bank: 'M8 21v-4q0-6 9-12M10.5 4.5l7 0 0 7',
  turn: 'M6 21V10h14M15 5l5 5-5 5',
  segnor: 'M6 21v-4q0-6 7-11q5-3 6 2t-5 7M14 10l-1 5.5 5.5 .5',
  tallon: 'M5 21V6h12v11M12.5 13l4.5 4.5 4.5-4.5',
  koiogran: 'M7 21V9a5 5 0 0110 0v8M12.5 13l4.5 4.5 4.5-4.5',
  stationary: 'M7 7h10v10H7z',
};
const COLUMNS = [
  ...['tallon', 'segnor', 'turn', 'bank'].map((kind) => `${kind}-left`),
  'straight',
  ...['bank', 'turn', 'segnor', 'tallon'].map((kind) => `${kind}-right`),
  'koiogran',
];

/** Where an id such as `2-bank-left` stands in the grid. Reverse maneuvers go below the others. */
function cellOf(id: string): { speed: number; column: string; bearing: string } | undefined {
  const [, speed, reverse, bearing = ''] = /^(\d)-(reverse-)?(.+)$/.exec(id) ?? [];
  const column = bearing === 'stationary' ? 'straight' : bearing;
  return COLUMNS.includes(column) ? { speed: Number(speed) * (reverse ? -1 : 1), column, bearing } : undefined;
}

export const isManeuver = (id: string): boolean => cellOf(id) !== undefined;

/** `energy` is what a huge ship gains from it. */
export function ManeuverIcon({ id, energy }: { id: string; energy?: number }): JSX.Element {
  const { speed = 0, bearing = '' } = cellOf(id) ?? {};
  const mirror = `translate(12 12) scale(${bearing.endsWith('left') ? -1 : 1} ${speed < 0 ? -1 : 1}) translate(-12 -12)`;
  return (
    <>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ARROWS[bearing.replace(/-.*/, '')]} transform={mirror} />
      </svg>
      {energy !== undefined && <span class="energy">+{energy} energy</span>}
    </>
  );
}

export function Dial<T extends { id: string }>(props: { entries: T[]; cell: (entry: T) => JSX.Element }): JSX.Element {
  const cells = props.entries.flatMap((entry) => {
    const cell = cellOf(entry.id);
    return cell ? { ...cell, entry } : [];
  });
  const speeds = [...new Set(cells.map(({ speed }) => speed))].sort((a, b) => b - a);
  const columns = COLUMNS.filter((column) => cells.some((cell) => cell.column === column));
  return (
    <table class="dial">
      <tbody>
        {speeds.map((speed) => (
          <tr key={speed}>
            <th scope="row">{Math.abs(speed)}</th>
            {columns.map((column) => {
              const cell = cells.find((each) => each.speed === speed && each.column === column);
              return <td key={column}>{cell && props.cell(cell.entry)}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
