// Whether one player can hold up two others: npm run bench -- neighbours [NAME...]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { CLIENT_EVENTS } from '../../src/matches/socket/client-frames.js';
import { packageFile } from '../../src/platform/package.js';
import { describeMachine, Stage } from '../support/stage.js';
import { Caller, type Reply } from './caller.js';
import { FRAMES, ROUTES } from './trials.js';

const MOST_MS = 250;

const { paths } = parse(readFileSync(packageFile('openapi.yaml'), 'utf8')) as {
  paths: Record<string, Record<string, { operationId: string }>>;
};
const routes = Object.values(paths).flatMap((methods) => Object.values(methods).map(({ operationId }) => operationId));
const faults = [...routes.filter((id) => !(id in ROUTES)), ...CLIENT_EVENTS.filter((event) => !(event in FRAMES))].map(
  (name) => `${name} has no entry.`,
);

const wanted = process.argv.slice(2);
const trials = [...Object.entries(ROUTES), ...Object.entries(FRAMES)].filter(
  ([name]) => wanted.length === 0 || wanted.includes(name),
);
if (trials.length < wanted.length) faults.push('A name is that of no route or frame.');

const statusesOf = (replies: Reply | Reply[]): number[] =>
  [...new Set([replies].flat().map(({ status }) => status))].sort();
const isSuccess = (status: number): boolean => status >= 200 && status < 300;
const isRefusal = (status: number): boolean => !isSuccess(status) && (status < 500 || status === 1009);

console.log(await describeMachine());
await Stage.run(async (stage) => {
  const url = await stage.server(['--max-old-space-size=512', packageFile('dist/cli/main.js')], {
    DATABASE_URL: await stage.database(),
    TRUST_PROXY: '1',
    PORT: '0',
    LOG_LEVEL: 'warn',
  });
  const pair = fork(new URL('pair.ts', import.meta.url), [url]);
  const gone = once(pair, 'exit').then(() => Promise.reject(new Error('The pair could not play on.')));
  const heard = async (): Promise<number> => ((await Promise.race([once(pair, 'message'), gone])) as [number])[0];
  const worstWait = (): Promise<number> => (pair.send('?'), heard());
  try {
    await heard();
    console.log(
      "The pair's worst wait in ms, and the statuses that the neighbour got, for its largest input and one past that:",
    );
    for (const [name, trial] of trials) {
      const attempts = await trial(await Caller.signUp(url));
      const cells: string[] = [];
      for (const [place, attempt] of attempts.entries()) {
        await worstWait();
        const statuses = statusesOf(await attempt());
        const wait = await worstWait();
        cells.push(`${wait.toFixed(0).padStart(5)}  ${statuses.join().padEnd(9)}`);
        if (wait > MOST_MS) faults.push(`${name} kept the pair waiting for ${wait.toFixed(0)} ms.`);
        const isExpected =
          place === 0
            ? statuses.every(isSuccess)
            : statuses.some(isRefusal) && statuses.every((status) => isSuccess(status) || isRefusal(status));
        if (!isExpected)
          faults.push(`${name} answered its ${place === 0 ? 'largest' : 'oversized'} input with ${statuses.join()}.`);
      }
      console.log(name.padEnd(22) + cells.join(''));
    }
  } finally {
    pair.kill();
  }
});
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
