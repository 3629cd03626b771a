import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a file shipped with the package, wherever the process was started. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

interface Manifest {
  version: string;
  engines: { node: string };
}

const manifest = (): Manifest => JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as Manifest;

export function packageVersion(): string {
  return manifest().version;
}

/** The range of Node versions that the package runs on. */
export function nodeVersions(): string {
  return manifest().engines.node;
}
