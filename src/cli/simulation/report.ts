import type { Share, Summary } from './summary.js';

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

const cellsOf = ({ games, rate, interval }: Share): string[] => [
  String(games),
  percent(rate),
  interval.map(percent).join(' to '),
];

function table(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

export function report({ mission, seed, games, sides, draws, rounds, endings }: Summary): string {
  return [
    `${mission}: ${games} ${games === 1 ? 'game' : 'games'}, bot against bot, with the seed ${JSON.stringify(seed)}`,
    table([
      ['Side', 'Force', 'Wins', 'Rate', '95% interval', 'Games with a ship flown off'],
      ...sides.map(({ id, variant, points, wins, flewOff }) => [
        id,
        `${variant}, ${points} points`,
        ...cellsOf(wins),
        String(flewOff),
      ]),
      ['draws', '', ...cellsOf(draws)],
    ]),
    `Rounds: mean ${rounds.mean.toFixed(1)}, median ${rounds.median}, from ${rounds.min} to ${rounds.max}`,
    table([
      ['Games', 'Winner', 'How it ended'],
      ...endings.map(({ games: count, winners, reason, objective, explanation }) => [
        String(count),
        winners.join(', ') || 'none',
        objective ?? (explanation ? `${reason}: ${explanation}` : reason),
      ]),
    ]),
  ].join('\n\n');
}
