// Who plays each side: the referee's bot at some level, or a module of the user's.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BotLevel } from '../../engine/index.js';
import type { Command, Decision, View } from '../../library/types.js';
import { messageOf, StartupError } from '../../platform/startup-error.js';

export interface Players {
  levels: Record<string, BotLevel>;
  /** The paths of modules. */
  files: Record<string, string>;
}

export type OwnBot = (view: View, decision: Decision) => Command | Promise<Command>;

/** JavaScript or TypeScript, whose default export is the bot. */
export async function loadBot(file: string): Promise<OwnBot> {
  if (!existsSync(file)) throw new StartupError(`Cannot load the bot ${file}: there is no such file.`);
  const { createJiti } = await import('jiti');
  const bot = await createJiti(import.meta.url, { fsCache: false })
    .import(resolve(file), { default: true })
    .catch((error: unknown) => {
      throw new StartupError(`Cannot load the bot ${file}: ${messageOf(error)}`);
    });
  if (typeof bot === 'function') return bot as OwnBot;
  throw new StartupError(`The default export of ${file} must be a function of a view and a decision.`);
}
