// Validates squads in the engine, on one core: npm run bench -- squads [file.jsonl]
// Each line of the file is an XWS squad, or {xws, format}.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { type FormatId, FORMATS, squadOptions, validateSquad } from '../src/engine/index.js';

const ROUNDS = 5;
const ROUND_MS = 1000;

const file = process.argv[2] ?? new URL('../test/fixtures/squads-rules.jsonl', import.meta.url);
const squads = readFileSync(file, 'utf8')
  .split('\n')
  .filter((line) => line.trim())
  .map((line) => JSON.parse(line) as { xws?: unknown; format?: FormatId })
  .map((line) => ({ document: line.xws ?? line, rules: FORMATS[line.format ?? 'standard'] }));

/** Processor time, which other programs on the machine do not inflate. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Squads a second, over whole passes through the file. */
function round(work: typeof validateSquad): number {
  const start = cpuMs();
  let done = 0;
  while (cpuMs() - start < ROUND_MS) {
    for (const { document, rules } of squads) work(document, rules);
    done += squads.length;
  }
  return (done * 1000) / (cpuMs() - start);
}

function measure(name: string, work: typeof validateSquad): void {
  round(work);
  const rates = Array.from({ length: ROUNDS }, () => Math.round(round(work))).sort((one, other) => one - other);
  console.log(`${name}: ${rates[Math.floor(ROUNDS / 2)] ?? 0} squads a second (median of ${rates.join(', ')})`);
}

const verdicts = squads.map(({ document, rules }) => validateSquad(document, rules));
const pilots = verdicts.reduce((sum, { xws }) => sum + xws.pilots.length, 0);
const legal = verdicts.filter(({ valid }) => valid).length;
console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.version}`);
console.log(`${squads.length} squads, ${legal} legal, ${(pilots / squads.length).toFixed(1)} pilots each`);
measure('validate', validateSquad);
measure('options', squadOptions);
