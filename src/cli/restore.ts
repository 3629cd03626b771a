import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { restore } from '../platform/database/backup.js';
import { Settings } from '../platform/settings.js';
import { messageOf, StartupError } from '../platform/startup-error.js';
import { readArguments, usageError } from './arguments.js';
import { describeCounts, withConnection } from './database.js';

export const USAGE = `Usage: xwing-referee restore <file>

Reads a file from "backup", of this or an earlier release, into an empty database: the one in
DATABASE_URL, or else the embedded one in DATA_DIR. It restores all of the file or none of it.`;

export async function run(args: string[]): Promise<void> {
  const [file, ...others] = readArguments('restore', {}, args).positionals;
  if (file === undefined || others.length > 0) throw usageError('restore', 'restore takes one file');
  const counts = await withConnection(new Settings(process.env), async ({ maintenance }) => {
    try {
      // The checksum at the end of a gzip stream tells a file that was cut short or damaged.
      const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
      return await restore(maintenance, createInterface({ input }));
    } catch (error) {
      const isDamaged = String((error as NodeJS.ErrnoException).code).startsWith('Z_');
      const reason = isDamaged ? `it is damaged, cut short, or no backup (${messageOf(error)}).` : messageOf(error);
      throw new StartupError(`Cannot restore ${file}: ${reason}`);
    }
  });
  console.log(`Restored ${file} (${describeCounts(counts)}).`);
}
