// Adds the rulebook's new names to the manifest of stored names. None is ever taken out.
import { readFileSync, writeFileSync } from 'node:fs';
import { referee } from '../src/engine/index.js';
import { storedNames } from '../src/engine/stored/index.js';

const MANIFEST = new URL('../src/engine/stored/names.txt', import.meta.url);

const known = readFileSync(MANIFEST, 'utf8').split('\n').filter(Boolean);
writeFileSync(MANIFEST, `${[...new Set([...known, ...storedNames(referee.rulebook)])].sort().join('\n')}\n`);
