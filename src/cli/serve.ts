import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Settings } from '../platform/settings.js';
import { StartupError } from '../platform/startup-error.js';

/** Less than the ten seconds after which Docker kills a container. */
const STOP_WITHIN_MS = 9_000;
const FIRST_PARENT = process.ppid;

export async function run([unexpected]: string[]): Promise<void> {
  if (unexpected !== undefined) {
    throw new StartupError(`serve takes settings from the environment, not "${unexpected}". See xwing-referee --help.`);
  }
  const settings = new Settings(process.env);
  // Left alone on a large machine, V8 lets the heap grow to four times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=35');
  // V8 takes views for long-lived as some are, and then keeps every one, with all that it holds, until a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // V8 starts a quick collection early to use idle time, of which a busy server has none.
  setFlagsFromString('--no-minor-gc-task');
  // V8 shares each quick collection among five threads however few the cores, and on two they only wait for each other.
  if (availableParallelism() <= 2) setFlagsFromString('--no-parallel-scavenge');
  const { startServer } = await import('../server.js');
  const server = await startServer({ settings });
  // The handlers stay: under npm, one Ctrl-C arrives twice, and the second must not cut the shutdown short.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  console.log(`xwing-referee is ready
  API       ${server.url}/v1
  Play      ${server.url}/play
  Docs      ${server.url}/docs
  Database  ${settings.databaseUrl ? 'PostgreSQL, from DATABASE_URL' : `embedded, in ${settings.dataDir}`}`);

  const failed = server.broken.then(({ message }) => {
    throw new StartupError(
      `The embedded database in ${settings.dataDir} has stopped: ${message}. Mend that, and start the server again; ` +
        'nothing that it acknowledged is lost.',
    );
  });
  await Promise.race([signalled, abandonedByNpm(), failed]);
  const closed = await Promise.race([server.close().then(() => true), setTimeout(STOP_WITHIN_MS, false)]);
  if (!closed) console.error(`xwing-referee: stopped with requests unfinished after ${STOP_WITHIN_MS / 1000} s.`);
  process.exit(closed ? 0 : 1);
}

/** Killing `npm start` signals only the shell that npm ran us in, and dash dies without passing that on. */
function abandonedByNpm(): Promise<void> {
  const { npm_package_name: name, npm_lifecycle_event: script } = process.env;
  return new Promise((resolve) => {
    if (name !== 'xwing-referee' || script !== 'start') return;
    setInterval(() => {
      if (process.ppid !== FIRST_PARENT) resolve();
    }, 100).unref();
  });
}
