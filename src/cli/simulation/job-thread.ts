// Plays the games whose numbers it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { StartupError } from '../../platform/startup-error.js';
import { prepare, type Run } from './games.js';
import type { GameRecord } from './summary.js';

export type Outcome = { record: GameRecord } | { fault: string };

const ready = prepare(workerData as Run);

async function outcomeOf(number: number): Promise<Outcome> {
  try {
    return { record: await (await ready)(number) };
  } catch (error) {
    if (error instanceof StartupError) return { fault: error.message };
    throw error;
  }
}

parentPort?.on(
  'message',
  (number: number) => void outcomeOf(number).then((outcome) => parentPort?.postMessage(outcome)),
);
