import { Removals } from '../matches/removals.js';
import { withApplication } from './application.js';
import { readArguments, usageError } from './arguments.js';
import { WHICH_DATABASE } from './database.js';

export const USAGE = `Usage: xwing-referee remove-sandboxes --idle-days N [options]

Deletes the sandbox matches and forks in which nothing has happened for N days.
${WHICH_DATABASE}

Options:
  --finished  Delete those that were played to their end too
  --dry-run   Only count them`;

const FLAGS = {
  'idle-days': { type: 'string' },
  finished: { type: 'boolean' },
  'dry-run': { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArguments('remove-sandboxes', FLAGS, args);
  const { 'idle-days': days = '', finished = false, 'dry-run': dryRun = false } = values;
  if (!/^\d{1,5}$/.test(days) || positionals.length > 0)
    throw usageError('remove-sandboxes', 'remove-sandboxes takes --idle-days with a whole number, up to 99999');
  const count = await withApplication(async (application) => {
    const removals = application.get(Removals);
    const ids = await removals.idleSandboxes(Number(days), finished);
    if (!dryRun) await removals.delete(ids);
    return ids.length;
  });
  console.log(`${dryRun ? 'Would delete' : 'Deleted'} ${count} sandbox ${count === 1 ? 'match' : 'matches'}.`);
}
