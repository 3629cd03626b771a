import {
  FORMATS,
  looksLikeJson,
  type ParsedSquad,
  parseSquadInSteps,
  SQUAD_LIMITS,
  type SquadRules,
  UnreadableSquad,
  validateSquad,
  type Violation,
} from '../engine/index.js';
import { inSlices, parseJson, Problem } from '../platform/index.js';
import type { FormatQuery } from './squads.dto.js';

export function rulesFor({ format, points }: FormatQuery): SquadRules {
  return points === undefined ? FORMATS[format] : { ...FORMATS[format], points };
}

/** Runs engine code on a client's document, with a 400 problem if it is not XWS. `at` is its place in the body. */
export function readingXws<T>(read: () => T, at = ''): T {
  try {
    return read();
  } catch (error) {
    return refuseUnreadable(error, at);
  }
}

export function refuseUnreadable(error: unknown, at = ''): never {
  if (!(error instanceof UnreadableSquad)) throw error;
  throw new Problem(400, error.code, at ? `In ${at}: ${error.message}` : error.message, { path: at + error.path });
}

export async function readPasted(text: string, rules: SquadRules): Promise<ParsedSquad> {
  if (!looksLikeJson(text)) return inSlices(parseSquadInSteps(text, rules)).catch(refuseUnreadable);
  return { ...readingXws(() => validateSquad(parseJson(text), rules)), unread: [] };
}

export function illegalSquad(found: Violation[]): Problem {
  const violations = found.slice(0, SQUAD_LIMITS.findings);
  const [first, ...others] = violations;
  const more = others.length > 0 ? ` See violations for ${others.length} more.` : '';
  const cut = found.length > violations.length ? ' There are others that are not listed.' : '';
  return new Problem(422, 'illegal-squad', `${first?.message ?? 'The squad is illegal.'}${more}${cut}`, { violations });
}
