// How soon a server with the embedded database is ready, and how large it then is.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../support/measure.js';
import { Stage } from '../support/stage.js';
import { metric } from '../support/table.js';

const RUNS = 3;
const IDLE_MS = 5_000;

interface Start {
  seconds: number;
  megabytes: number;
}

const startOnce = (directory: string, dataDir: string): Promise<Start> =>
  Stage.run(async (stage) => {
    const began = performance.now();
    const settings = { DATA_DIR: dataDir, PORT: '0', LOG_LEVEL: 'warn' };
    const url = await stage.server([resolve(directory, 'dist/cli/main.js')], settings);
    const seconds = (performance.now() - began) / 1000;
    await sleep(IDLE_MS);
    return { seconds, megabytes: (await metric(url, 'process_resident_memory_bytes')) / 1e6 };
  });

const describe = ({ seconds, megabytes }: Start): string => `${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`;

/** The medians of the starts that follow the first, which makes the database. */
export async function startsOf(name: string, directory: string): Promise<Start> {
  const dataDir = mkdtempSync(join(tmpdir(), 'xwing-bench-'));
  try {
    const first = await startOnce(directory, dataDir);
    const later: Start[] = [];
    while (later.length < RUNS) later.push(await startOnce(directory, dataDir));
    const seconds = median(later.map((start) => start.seconds));
    const megabytes = median(later.map((start) => start.megabytes));
    console.log(`Starting ${name}: ${describe({ seconds, megabytes })}; the first time ${describe(first)}`);
    return { seconds, megabytes };
  } finally {
    rmSync(dataDir, { recursive: true });
  }
}
