import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

const COMMIT = 'e1c512e';

/** The directory of release 1, with its own dependencies and its `dist`. The first call builds it from git's history. */
export function release1(): string {
  const directory = resolve('node_modules/.cache', `release-${COMMIT}`);
  if (existsSync(directory)) return directory;
  console.error(`Building release 1 (${COMMIT}) in ${directory}`);
  // Under `node_modules`, tsc would take its JSON files for a library's and leave them out.
  const draft = mkdtempSync(resolve(tmpdir(), 'xwing-release-'));
  try {
    const input = execFileSync('git', ['archive', COMMIT], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: draft, input });
    // Installing builds it.
    execFileSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: draft });
    cpSync(draft, `${directory}.part`, { recursive: true, verbatimSymlinks: true });
    renameSync(`${directory}.part`, directory);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return directory;
}
