// Writes the schema of scenarios and its reference or, with --check, fails when a committed file differs from that.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { packageFile } from '../../src/platform/package.js';
import { referenceOf } from './reference.js';
import { generateSchema } from './schema.js';

const schema = generateSchema();
const FILES = {
  'src/engine/missions/scenario/format/schema.json': JSON.stringify(schema),
  'docs/scenario-reference.md': referenceOf(schema),
};

for (const [name, content] of Object.entries(FILES)) {
  const filepath = packageFile(name);
  const text = await format(content, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, text);
  else if (readFileSync(filepath, 'utf8') !== text) {
    console.error(`${name} is stale. Run \`npm run scenarios\`.`);
    process.exitCode = 1;
  }
}
