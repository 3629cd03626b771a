import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { systemClock } from '../platform/clock.js';
import type { RowCounts } from '../platform/database/backup.js';
import type { Connection } from '../platform/database/connection.js';
import { connect } from '../platform/database/database.js';
import { createLog } from '../platform/logging.js';
import { Settings } from '../platform/settings.js';
import { StartupError } from '../platform/startup-error.js';

export const WHICH_DATABASE = `It uses the database in DATABASE_URL, which may be in use, or else the embedded one in DATA_DIR,
whose server must be stopped.`;

/** A mistyped DATA_DIR must not be taken for a new, empty database. */
export function settingsOfExistingDatabase(): Settings {
  const settings = new Settings(process.env);
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, 'postgres')))
    throw new StartupError(`There is no database in DATA_DIR ${settings.dataDir}, and DATABASE_URL is not set.`);
  return settings;
}

/** Connects without migrating. */
export async function withConnection<T>(settings: Settings, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await connect(settings, systemClock, createLog(settings));
  return work(connection).finally(() => connection.close());
}

export const describeCounts = (counts: RowCounts): string =>
  ['players', 'squads', 'matches'].map((table) => `${table}: ${counts.get(table) ?? 0}`).join(', ');
