import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { backupLines, type RowCounts } from '../platform/database/backup.js';
import { messageOf, StartupError } from '../platform/startup-error.js';
import { readArguments, usageError } from './arguments.js';
import { describeCounts, settingsOfExistingDatabase, WHICH_DATABASE, withConnection } from './database.js';

export const USAGE = `Usage: xwing-referee backup <file>

Writes the whole database to a file that "restore" reads into either kind of database. The file holds
running matches' seeds and dials, so keep it secret.
${WHICH_DATABASE}`;

export async function run(args: string[]): Promise<void> {
  const [file, ...others] = readArguments('backup', {}, args).positionals;
  if (file === undefined || others.length > 0) throw usageError('backup', 'backup takes one file');
  const counts: RowCounts = new Map();
  // A backup that fails leaves the last one of that name as it was.
  const draft = `${file}.${process.pid}.partial`;
  await withConnection(settingsOfExistingDatabase(), async ({ maintenance }) => {
    try {
      await pipeline(
        backupLines(maintenance, counts),
        createGzip(),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      );
      await rename(draft, file);
    } catch (error) {
      await rm(draft, { force: true });
      throw new StartupError(`Cannot back up to ${file}: ${messageOf(error)}`);
    }
  });
  console.log(`Backed up to ${file} (${describeCounts(counts)}).`);
}
