import jsonc from 'jsonc-parser';
import { Problem, quote } from './problem.js';

const MAX_DEPTH = 32;
/** These two bound every walk over a request. A container of 200 large squads holds about 30,000 values. */
const MAX_VALUES = 60_000;
const MAX_FIELDS = 1_000;
/** PostgreSQL stores neither. With the `u` flag, only a surrogate without its partner matches. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export type Path = readonly (string | number)[];

/** `seats[0].side` */
export function formatPath(path: Path): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[\w-]{1,80}$/.test(step) ? `.${step}` : `[${quote(step)}]`;
  });
  return steps.join('').replace(/^\./, '');
}

/** Reads a client's JSON, and refuses with a 400 problem what later code could not safely walk, copy or store. */
export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw malformedJson(`The JSON is broken${locateFault(text)}.`);
  }
  assertStorable(value, [], { values: 0 });
  return value;
}

/** For a document that a person edits, where `JSON.parse` would keep the last of two entries and say nothing. */
export function parseJsonWithUniqueKeys(text: string): unknown {
  const value = parseJson(text);
  const open: Map<string, number>[] = [];
  const enter = (): void => {
    if (open.push(new Map()) > MAX_DEPTH) throw tooDeep();
  };
  const leave = (): unknown => open.pop();
  jsonc.visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, line, _column, pathOf) {
      const first = open.at(-1)?.get(key);
      if (first !== undefined) {
        const lines = first === line ? `on line ${line + 1}` : `on lines ${first + 1} and ${line + 1}`;
        throw refusal([...pathOf(), key], `is written twice, ${lines}. Make one entry of the two, or rename one`);
      }
      open.at(-1)?.set(key, line);
    },
  });
  return value;
}

export function malformedJson(detail: string): Problem {
  return new Problem(400, 'malformed-json', detail);
}

function tooDeep(): Problem {
  return malformedJson(`The JSON is nested more than ${MAX_DEPTH} levels deep.`);
}

function assertStorable(value: unknown, path: (string | number)[], seen: { values: number }): void {
  if (typeof value === 'string') {
    if (UNSTORABLE.test(value)) throw refusal(path, 'holds a NUL character or half of a surrogate pair');
  } else if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw refusal(path, 'is too large a number');
  } else if (typeof value === 'object' && value !== null) {
    if (path.length >= MAX_DEPTH) throw tooDeep();
    const size = Array.isArray(value) ? value.length : Object.keys(value).length;
    if ((seen.values += size) > MAX_VALUES) throw refusal([], `holds more than ${MAX_VALUES} values`);
    if (size > MAX_FIELDS && !Array.isArray(value)) throw refusal(path, `has more than ${MAX_FIELDS} fields`);
    const entries: Iterable<[string | number, unknown]> = Array.isArray(value)
      ? value.entries()
      : Object.entries(value);
    for (const [key, child] of entries) {
      path.push(key);
      if (key === '__proto__' || (typeof key === 'string' && UNSTORABLE.test(key))) {
        throw refusal(path, 'is not allowed as a name');
      }
      assertStorable(child, path, seen);
      path.pop();
    }
  }
}

function refusal(path: Path, fault: string): Problem {
  return malformedJson(`${formatPath(path) || 'The JSON'} ${fault}.`);
}

/** V8 gives no position for the commonest faults, and quotes the text, which may hold a password. */
function locateFault(text: string): string {
  let depth = 0;
  let fault = '';
  const enter = (): void => {
    if (++depth > MAX_DEPTH) throw tooDeep();
  };
  const leave = (): number => depth--;
  const visitor: jsonc.JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onError(code, offset, _length, line, column) {
      const cause = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      fault = ` at line ${line + 1}, column ${column + 1}: ${offset < text.length ? cause.toLowerCase() : 'it ends too soon'}`;
      throw new SyntaxError(fault);
    },
  };
  try {
    jsonc.visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  return fault;
}
