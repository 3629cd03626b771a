// Card statistics are summed by day, month and year, so that any span of days is a few dozen sums.

const DAY_MS = 24 * 3600 * 1000;
const ALL = 'all';
/** The lengths of a year, a month and a day in ISO 8601. */
const LENGTHS = [4, 7, 10];

const periodAt = (time: number, length: number): string => new Date(time).toISOString().slice(0, length);

export const periodsHolding = (time: Date): string[] => [
  ALL,
  ...LENGTHS.map((length) => periodAt(time.getTime(), length)),
];

/** When the period that starts at `time` is over; undefined if none of this length starts then. */
function endOf(time: number, length: number): number | undefined {
  if (periodAt(time - DAY_MS, length) === periodAt(time, length)) return undefined;
  const date = new Date(time);
  if (length === 10) return time + DAY_MS;
  return length === 7 ? date.setUTCMonth(date.getUTCMonth() + 1) : date.setUTCFullYear(date.getUTCFullYear() + 1);
}

/** The fewest periods that make up the days from that of `from` to that of `to`. No match is older than 2000, or later than `now`. */
export function periodsBetween(from: Date | undefined, to: Date | undefined, now: number): string[] {
  if (!from && !to) return [ALL];
  const startOfDay = (time: number): number => time - (time % DAY_MS);
  const end = startOfDay(Math.min(to?.getTime() ?? Infinity, now + DAY_MS)) + DAY_MS;
  const periods: string[] = [];
  for (let time = startOfDay(Math.max(from?.getTime() ?? 0, Date.UTC(2000, 0))); time < end;) {
    const length = LENGTHS.find((candidate) => (endOf(time, candidate) ?? Infinity) <= end) ?? 10;
    periods.push(periodAt(time, length));
    time = endOf(time, length) ?? end;
  }
  return periods;
}
