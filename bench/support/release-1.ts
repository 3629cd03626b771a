import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const COMMIT = 'e1c512e';

/** The directory of release 1, with its own dependencies and its `dist`. The first call builds it from git's history. */
export function release1(): string {
  const cache = resolve('node_modules/.cache');
  const directory = resolve(cache, `release-${COMMIT}`);
  if (existsSync(directory)) return directory;
  console.error(`Building release 1 (${COMMIT}) in ${directory}`);
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${directory}-`);
  try {
    const input = execFileSync('git', ['archive', COMMIT], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: draft, input });
    // Installing builds it.
    execFileSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: draft });
    renameSync(draft, directory);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return directory;
}
