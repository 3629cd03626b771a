import { setImmediate, setTimeout } from 'node:timers/promises';

const SLICE_MS = 10;
const LONGEST_PAUSE_MS = 50;
/** More JSON than any ordinary squad or match has. */
const COSTLY_BYTES = 50_000;

let lastTurn: Promise<void> = Promise.resolve();

/**
 * Waits in line with all other costly work, one piece of which goes on in each turn of the event loop. A command needs
 * several turns, so after a long piece the line stands still for about as long.
 */
export function nextTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(async () => {
    const asked = performance.now();
    await setImmediate();
    const held = performance.now() - asked;
    if (held > 2 * SLICE_MS) await setTimeout(Math.min(held, LONGEST_PAUSE_MS));
  }));
}

/** Before work that grows with this much JSON. */
export const turnFor = (bytes: number): Promise<void> | undefined => (bytes > COSTLY_BYTES ? nextTurn() : undefined);

/** Runs work that yields now and then, and waits for another turn whenever it has used up its slice of time. */
export async function inSlices<T>(work: Iterator<unknown, T>): Promise<T> {
  for (let since = performance.now(); ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    since = performance.now();
  }
}
