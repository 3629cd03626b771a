import { setImmediate, setTimeout } from 'node:timers/promises';

const SLICE_MS = 10;
const LONGEST_PAUSE_MS = 50;
/** More JSON than any ordinary squad or match has. */
const COSTLY_BYTES = 50_000;

/** Resolves when the next in line may go on. */
let line: Promise<void> = Promise.resolve();

/** A command needs several turns of the event loop, so after a long piece of work the line stands still for about as long. */
async function standStill(): Promise<void> {
  const began = performance.now();
  await setImmediate();
  const held = performance.now() - began;
  if (held > 2 * SLICE_MS) await setTimeout(Math.min(held, LONGEST_PAUSE_MS));
}

/** Waits in line with all other costly work, one piece of which goes on in each turn of the event loop. */
export function nextTurn(): Promise<void> {
  const ahead = line;
  const turn = setImmediate().then(() => ahead);
  // It is first to hear of the turn, so its clock starts before the caller's work.
  line = turn.then(standStill);
  return turn;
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
