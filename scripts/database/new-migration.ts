import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { packageFile } from '../../src/platform/package.js';
import { missingSql } from './schema-diff.js';

const name = process.argv[2] ?? '';
if (!/^[a-z\d_-]+$/.test(name)) {
  console.error('Usage: npm run db:migration -- NAME (lower-case letters, digits, - and _)');
  process.exit(2);
}

const sql = await missingSql();
if (sql === undefined) {
  console.log('schema.prisma and the migrations agree; there is nothing to write.');
} else {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
  mkdirSync(packageFile(folder));
  writeFileSync(packageFile(`${folder}/migration.sql`), sql);
  console.log(`Wrote ${folder}/migration.sql:\n\n${sql}`);
}
execFileSync(process.execPath, [packageFile('scripts/build.js'), '--changed'], { stdio: 'inherit' });
process.exit(0);
