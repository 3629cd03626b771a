// Writes openapi.yaml and asyncapi.yaml from the code or, with --check, fails when a committed file differs from that.
import { readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { packageFile } from '../../src/platform/package.js';
import { generateDocuments } from './document.js';

const { faults, ...documents } = await generateDocuments();

for (const [name, document] of Object.entries(documents)) {
  const file = packageFile(`${name}.yaml`);
  // Many readers follow YAML 1.1, in which a bare `y` or `on` is true.
  const yaml = stringify(document, {
    compat: 'yaml-1.1',
    aliasDuplicateObjects: false,
    lineWidth: 120,
    singleQuote: true,
  });
  const text = `# Generated from the code by \`npm run openapi\`. Do not edit.\n${yaml}`;
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') !== text) faults.push(`${name}.yaml is stale. Run \`npm run openapi\`.`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
