// Usage: node scripts/build.js [--changed]
// Builds the package. With --changed it runs only the steps whose inputs differ from the last build's, so that
// `npm start` and the tests never run old code, start at once, and need no development tools in a built checkout.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const HASHES = '.build-hashes.json';
const INPUTS_OF_ALL = ['package.json', 'scripts/build'];

const STEPS = [
  {
    output: 'src/generated/prisma/client.ts',
    inputs: ['prisma/schema.prisma'],
    command: ['node_modules/prisma/build/index.js', 'generate'],
    // Generating never runs the native schema engine, but Prisma downloads it unless pointed at some executable.
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  },
  {
    output: 'src/generated/api.ts',
    inputs: ['openapi.yaml', 'asyncapi.yaml'],
    command: ['scripts/build/api-types.js'],
  },
  { output: 'dist/cli/main.js', inputs: ['src'], command: ['scripts/build/server.js'] },
  {
    output: 'dist/client/index.d.ts',
    inputs: ['src/client', 'src/generated/api.ts'],
    command: ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.client.json', '--noCheck'],
  },
  { output: 'dist/bundles/engine.browser.js', inputs: ['src'], command: ['scripts/build/library.js'] },
  { output: 'dist/library/index.d.ts', inputs: ['src/library'], command: ['scripts/build/library-types.js'] },
  { output: 'dist/web/app.js', inputs: ['web', 'src/client'], command: ['scripts/build/web.js'] },
];

function filesIn(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.spec.ts') ? [] : [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const hasTools = existsSync('node_modules/@swc/core');
const changedOnly = process.argv.includes('--changed');
const hashes = changedOnly && existsSync(HASHES) ? JSON.parse(readFileSync(HASHES, 'utf8')) : {};
if (!changedOnly && hasTools) rmSync('dist', { recursive: true, force: true });

for (const { output, inputs, command, env } of STEPS) {
  const hash = hashOf([...INPUTS_OF_ALL, ...inputs]);
  if (hashes[output] === hash && existsSync(output)) continue;
  if (!hasTools) fail(`Building ${output} needs the development tools. Run \`npm ci --include=dev\`.`);
  // Removed first, so that a step that fails half way is run again.
  writeFileSync(HASHES, JSON.stringify({ ...hashes, [output]: undefined }));
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status !== 0) fail(`${stdout}${stderr}`);
  hashes[output] = hash;
  writeFileSync(HASHES, JSON.stringify(hashes));
}
