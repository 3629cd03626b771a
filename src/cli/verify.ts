import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { type Audit, audit, NotAnExport } from '../matches/history/audit.js';
import { messageOf, StartupError } from '../platform/startup-error.js';
import { decodeText } from '../platform/text.js';
import { readArguments, usageError } from './arguments.js';

export const USAGE = `Usage: xwing-referee verify <export> [options]

Checks that the seed of a finished match has its hash, and that every die came from that seed.
<export> is a file from GET /v1/matches/{id}/export, that URL, or - for standard input.

Options:
  --hash HEX  The seedHash that you saw before the match was played
  --json      Print the findings as JSON

It exits with 0 if all agrees, and with 1 if not or if the export cannot be read.`;

const FLAGS = { hash: { type: 'string' }, json: { type: 'boolean' } } as const;
const FETCH_TIMEOUT_MS = 60_000;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArguments('verify', FLAGS, args);
  const [source, ...others] = positionals;
  if (source === undefined || others.length > 0) throw usageError('verify', 'verify takes one export');
  const findings = audited(await read(source), source, values.hash);
  console.log(values.json ? JSON.stringify(findings, null, 2) : report(findings));
  if (findings.faults.length > 0) process.exitCode = 1;
}

async function read(source: string): Promise<Buffer> {
  try {
    if (source === '-') return await buffer(process.stdin);
    if (!/^https?:\/\//.test(source)) return await readFile(source);
    const response = await fetch(source, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`it answered ${response.status}: ${(await response.text()).slice(0, 300)}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    throw new StartupError(`Cannot read ${source}: ${messageOf((error as Error).cause ?? error)}`);
  }
}

function audited(bytes: Buffer, source: string, hash: string | undefined): Audit {
  const refuse = (reason: string): StartupError => new StartupError(`${source} is not a match export: ${reason}.`);
  let document: unknown;
  try {
    document = JSON.parse(decodeText(bytes, 'file'));
  } catch {
    throw refuse('it is not JSON');
  }
  try {
    return audit(document, hash);
  } catch (error) {
    throw error instanceof NotAnExport ? refuse(error.message) : error;
  }
}

function report({ seedHash, dice, stated, sandbox, faults }: Audit): string {
  if (faults.length > 0) return ['Not verified.', ...faults].join('\n');
  const lines = [`Verified: all ${dice} dice come from the seed, whose hash is ${seedHash}.`];
  if (sandbox)
    lines.push(`This is a sandbox match: its creator could choose the seed, and stated ${stated} more dice.`);
  return lines.join('\n');
}
