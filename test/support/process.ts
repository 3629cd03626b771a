import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packageFile } from '../../src/platform/package.js';
import type { Environment } from '../../src/platform/settings.js';
import { afterEachFile } from './clean-up.js';
import { Client } from './client.js';
import { scratchDirectory, type TestDatabase } from './database.js';
import { TEST_SETTINGS } from './settings.js';

export interface Command {
  /** Standard output and standard error so far. */
  output(): string;
  /** The exit code, or null when a signal ended it. */
  exited: Promise<number | null>;
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

const running = new Set<Command>();
afterEachFile(() => Promise.all([...running].map((command) => command.kill('SIGKILL'))));

/** Runs the built `xwing-referee` in a directory of its own, with none of the developer's settings. */
export function runCommand(args: string[], env: Environment = {}): Command {
  // As in the test workers, the embedded database's WebAssembly is not worth optimising.
  const child = spawn(process.execPath, ['--liftoff-only', packageFile('dist/cli/main.js'), ...args], {
    cwd: scratchDirectory(),
    env: { ...TEST_SETTINGS, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const command: Command = {
    output: () => output,
    exited: once(child, 'close').then(([code]) => (running.delete(command), code)),
    kill: (signal) => (child.kill(signal), command.exited),
  };
  running.add(command);
  return command;
}

/** Starts the built server as a child process, and resolves to a client of it once it is ready. */
export async function spawnServer(
  database: Pick<TestDatabase, 'env'>,
  env: Environment = {},
): Promise<Client & Command> {
  const command = runCommand([], { ...database.env, ...env });
  for (;;) {
    const url = /API +(\S+)\/v1/.exec(command.output())?.[1];
    if (url) return Object.assign(new Client(url), command);
    if (!running.has(command)) throw new Error(`The server did not start:\n${command.output()}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
