import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Brings the build up to date, and makes the run's scratch directory and an empty embedded database to copy, since
 * creating one takes seconds.
 */
export default async function setUp(_, { rootDir }) {
  execFileSync(process.execPath, [join(rootDir, 'scripts/build.js'), '--changed'], { stdio: 'inherit' });
  process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'xwing-referee-test-'));

  const { version } = JSON.parse(readFileSync(join(rootDir, 'node_modules/@electric-sql/pglite/package.json'), 'utf8'));
  const template = join(rootDir, 'node_modules/.cache', `pglite-${version}`);
  process.env.TEST_TEMPLATE = template;
  if (existsSync(template)) return;

  const draft = `${template}-${process.pid}`;
  mkdirSync(draft, { recursive: true });
  const { PGlite } = await import('@electric-sql/pglite');
  await (await PGlite.create(draft)).close();
  // Another run may have got there first.
  if (existsSync(template)) rmSync(draft, { recursive: true });
  else renameSync(draft, template);
}
