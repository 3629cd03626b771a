// Prints how many entries of the official rules have a test, and why the rest have none: npm run check -- rulings
// A test names its entry in its title, as in `[FAQ: Gunner]`. An entry without one has its reason after a `|`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SECTIONS = {
  Rule: 'Rules Reference',
  Clarification: 'FAQ 4.3.2, rules clarifications',
  FAQ: 'FAQ 4.3.2, cards',
  Later: 'Later official text',
  Reported: 'Tournament rulings and reports',
};
const REASON = /^(no effect on a referee|superseded): \S/;
const TAG = new RegExp(`\\[((?:${Object.keys(SECTIONS).join('|')}): [^\\]]+)\\]`, 'g');

const entries = readFileSync('test/rulings/entries.txt', 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => {
    const [name = '', reason] = line.split(' | ');
    return { name, reason };
  });

const tested = new Set(
  ['src', 'test']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => join(root, file)))
    .filter((file) => file.endsWith('spec.ts'))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(TAG)].map(([, name = '']) => name.replaceAll('\\', ''))),
);

for (const [section, title] of Object.entries(SECTIONS)) {
  const own = entries.filter(({ name }) => name.startsWith(`${section}: `));
  console.log(`${title}: ${own.filter(({ name }) => tested.has(name)).length} of ${own.length} entries have a test`);
  for (const { name, reason } of own) if (reason) console.log(`  ${name.slice(section.length + 2)} (${reason})`);
}
console.log(`In all: ${entries.filter(({ name }) => tested.has(name)).length} of ${entries.length}`);

const faults = [
  ...[...tested].filter((tag) => !entries.some(({ name }) => name === tag)).map((tag) => `${tag} is no entry`),
  ...entries.flatMap(({ name, reason }) => {
    if (reason === undefined) return tested.has(name) ? [] : `${name} has neither a test nor a reason`;
    if (tested.has(name)) return `${name} has a test, and a reason for having none`;
    return REASON.test(reason) ? [] : `${name}: a reason starts with "no effect on a referee: " or "superseded: "`;
  }),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
