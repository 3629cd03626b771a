// Fails when openapi.yaml or asyncapi.yaml would break a program written against the last release.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packageFile } from '../../src/platform/package.js';
import { breakingChanges, type Contract } from './breaks.js';

function contractIn(folder: string): Contract {
  const read = (name: string): unknown => parse(readFileSync(packageFile(`${folder}/${name}.yaml`), 'utf8'));
  return { openapi: read('openapi'), asyncapi: read('asyncapi') } as Contract;
}

const faults = breakingChanges(contractIn('test/fixtures/released'), contractIn('.'));
for (const fault of faults) console.error(`${fault}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
