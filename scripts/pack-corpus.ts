// Makes a release's corpus from the pauses that runs with RECORD_PAUSES noted: tsx scripts/pack-corpus.ts RELEASE DIRECTORY...
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { novelty, type Paused } from '../src/engine/testing/recorder.js';

const [release, ...directories] = process.argv.slice(2);
if (!release || directories.length === 0) {
  console.error('usage: tsx scripts/pack-corpus.ts RELEASE DIRECTORY...');
  process.exit(2);
}

const isNovel = novelty();
const lines = directories
  .flatMap((directory) => readdirSync(directory).map((file) => join(directory, file)))
  .flatMap((file) => readFileSync(file, 'utf8').trimEnd().split('\n'))
  .filter((line) => isNovel(JSON.parse(line) as Paused));

// A released corpus is never recorded again, so an existing file is an error.
writeFileSync(`test/fixtures/corpus/release-${release}.jsonl.br`, brotliCompressSync(lines.join('\n')), { flag: 'wx' });
console.log(`${lines.length} pauses`);
