#!/usr/bin/env node
import { nodeVersions, packageVersion } from '../platform/package.js';
import { StartupError } from '../platform/startup-error.js';

interface Command {
  summary: string;
  /** Loaded only when it is run, so that `--help` does not wait for the server's modules. */
  load(): Promise<{ USAGE?: string; run(args: string[]): Promise<void> }>;
}

const COMMANDS = new Map<string, Command>([
  ['serve', { summary: 'Run the API server (the default)', load: () => import('./serve.js') }],
  [
    'simulate',
    { summary: 'Play a mission bot against bot, and print the win rates', load: () => import('./simulate.js') },
  ],
  ['verify', { summary: "Check an exported match's dice against its seed", load: () => import('./verify.js') }],
  ['backup', { summary: 'Write the whole database to a file', load: () => import('./backup.js') }],
  ['restore', { summary: 'Read a backup into an empty database of either kind', load: () => import('./restore.js') }],
  [
    'remove-sandboxes',
    { summary: 'Delete sandbox matches that have lain idle', load: () => import('./remove-sandboxes.js') },
  ],
  ['remove-player', { summary: 'Shut a player out, and end their matches', load: () => import('./remove-player.js') }],
]);

const USAGE = `Usage: xwing-referee [command]

A REST and WebSocket referee for X-Wing Miniatures (first edition).

Commands:
${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(18)}${summary}`).join('\n')}

Options:
  -h, --help     Show this text, or after a command its own
  -v, --version  Show the version

The server takes its settings from the environment:
  PORT           Port to listen on (3000; 0 picks a free one)
  HOST           Address to listen on (127.0.0.1)
  DATABASE_URL   PostgreSQL to use (unset: the embedded database)
  DATA_DIR       Where the embedded database lives (./data)
  RATE_LIMIT     on or off (on)
  CORS_ORIGINS   Origins that browsers may call from, separated by commas (*)
  TRUST_PROXY    Proxies whose X-Forwarded-For is believed: hops, addresses or true (false)
  LOG_LEVEL      fatal, error, warn, info, debug, trace or silent (info)`;

async function main(args: string[]): Promise<void> {
  // Some dependencies `require` ES modules, which is what the older versions cannot do.
  if (!process.features.require_module)
    throw new StartupError(`This is Node ${process.versions.node}, but it needs Node ${nodeVersions()}.`);
  const [name = 'serve', ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) {
    const topic = COMMANDS.get(name === 'help' ? (rest[0] ?? '') : name);
    console.log((await topic?.load())?.USAGE ?? USAGE);
    return;
  }
  if (name === '--version' || name === '-v') {
    console.log(packageVersion());
    return;
  }
  const command = COMMANDS.get(name);
  if (!command) throw new StartupError(`There is no command or option "${name}". See xwing-referee --help.`);
  await (await command.load()).run(rest);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof StartupError ? `xwing-referee: ${error.message}` : error);
  process.exit(1);
}
