import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf, StartupError } from '../platform/startup-error.js';

type Flags = NonNullable<ParseArgsConfig['options']>;

export type Arguments<F extends Flags> = ReturnType<typeof parseArgs<{ options: F; allowPositionals: true }>>;

export const usageError = (command: string, fault: string): StartupError =>
  new StartupError(`${fault}. See xwing-referee ${command} --help.`);

export function readArguments<F extends Flags>(command: string, options: F, args: string[]): Arguments<F> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the fault, and the rest is advice on its own syntax.
    throw usageError(command, messageOf(error).split(/\.\s/)[0] ?? '');
  }
}
