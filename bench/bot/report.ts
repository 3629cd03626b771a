import { shareOf } from '../../src/cli/simulation/summary.js';

export function check(isMet: boolean, target: string): void {
  if (isMet) return;
  console.error(`MISSED: ${target}`);
  process.exitCode = 1;
}

export const percent = (rate: number): string => (100 * rate).toFixed(0);

/** With its 95% interval. */
export function share(count: number, total: number): string {
  const { rate, interval } = shareOf(count, total);
  return `${percent(rate)}% (${interval.map(percent).join('-')})`;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
