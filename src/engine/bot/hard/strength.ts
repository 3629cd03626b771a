// A ship fights at full strength until it dies, so what is left of it goes by the square root of its hull and shields.

/** Expected damage is taken to come from so many tries with this chance each, which spreads it much as dice do. */
const HIT = 0.3;
const MOST_TRIES = 80;

/** For each health, the mean of a measure of what is left after each number of tries. */
function tableOf(measure: (health: number) => number): (health: number, damage: number) => number {
  const rows: number[][] = [Array.from({ length: MOST_TRIES + 1 }, () => 0)];
  const rowOf = (health: number): number[] => {
    const weaker = rows[health - 1] ?? rowOf(health - 1);
    const row = [measure(health)];
    for (let tries = 0; tries < MOST_TRIES; tries++)
      row.push((1 - HIT) * (row[tries] ?? 0) + HIT * (weaker[tries] ?? 0));
    return (rows[health] = row);
  };
  return (health, damage) => {
    const row = rows[health] ?? rowOf(health);
    const tries = Math.min(damage / HIT, MOST_TRIES - 1);
    const whole = Math.floor(tries);
    const [below, above] = [row[whole] ?? 0, row[whole + 1] ?? 0];
    return below + (above - below) * (tries - whole);
  };
}

/** The strength to expect of a ship with this health, once it has taken this much damage on average. */
export const strengthAfter = tableOf(Math.sqrt);

/** The chance that it is still there. */
export const survivalAfter = tableOf(() => 1);
