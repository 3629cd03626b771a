import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { StartupError } from '../../platform/startup-error.js';
import { type Play, prepare, type Run } from './games.js';
import type { Outcome } from './job-thread.js';
import type { GameRecord } from './summary.js';

const onThread =
  (thread: Worker): Play =>
  async (number) => {
    thread.postMessage(number);
    const [outcome] = (await once(thread, 'message')) as [Outcome];
    if ('fault' in outcome) throw new StartupError(outcome.fault);
    return outcome.record;
  };

/** The games in their order, however many jobs play them. Of those that fail, the first is reported. */
export async function playGames(
  run: Run,
  games: number,
  jobs: number,
  show: (done: number) => void,
): Promise<GameRecord[]> {
  const here = await prepare(run);
  const file = new URL(import.meta.resolve('./job-thread.js'));
  const threads = Array.from(
    { length: jobs > 1 ? Math.min(jobs, games) : 0 },
    () => new Worker(file, { workerData: run }),
  );
  const records: GameRecord[] = [];
  const faults = new Map<number, unknown>();
  let [started, done] = [0, 0];
  const work = async (play: Play): Promise<void> => {
    while (started < games && faults.size === 0) {
      show(done);
      const number = ++started;
      await play(number).then(
        (record) => (records[number - 1] = record),
        (error: unknown) => faults.set(number, error),
      );
      done++;
    }
  };
  await Promise.all((threads.length > 0 ? threads.map(onThread) : [here]).map(work));
  await Promise.all(threads.map((thread) => thread.terminate()));
  if (faults.size > 0) throw faults.get(Math.min(...faults.keys()));
  return records;
}
