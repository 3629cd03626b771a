// Two players who play on in a process of their own, and on request tell their longest wait since they were last asked.
import { setTimeout } from 'node:timers/promises';
import { Table } from '../support/table.js';

/** Far quicker than people, and within the limit on commands. */
const PAUSE_MS = 10;

const table = await Table.open(process.argv[2] ?? '', 1);
let questions = 0;
process.on('message', () => questions++);
process.send?.(0);

let worst = 0;
while (process.connected) {
  await setTimeout(PAUSE_MS);
  const started = performance.now();
  await table.move();
  worst = Math.max(worst, performance.now() - started);
  if (questions === 0) continue;
  process.send?.(worst);
  [questions, worst] = [0, 0];
}
