import { distance } from 'fastest-levenshtein';
import { SCENARIO_LIMITS } from '../limits.js';

export type ScenarioViolationCode =
  | 'over-limit'
  | 'wrong-type'
  | 'wrong-value'
  | 'missing-key'
  | 'unknown-key'
  | 'unknown-name'
  | 'bad-name'
  | 'out-of-place'
  | 'empty-region'
  | 'zone-too-small'
  | 'illegal-force'
  | 'never-deployed'
  | 'unreachable-objective'
  | 'no-ending';

/** A reason why a document is not a scenario that can be played. */
export interface ScenarioViolation {
  code: ScenarioViolationCode;
  /**
   * A JSON Pointer into the document.
   * @example "/setUp/0/in"
   */
  path: string;
  /** @example "There is no region \"hil\"." */
  message: string;
  /** @example "Did you mean \"hill\"?" */
  suggestion: string;
}

export type Path = readonly (string | number)[];

export interface Fault extends Omit<ScenarioViolation, 'path'> {
  path: Path;
}

export const pointerTo = (path: Path): string =>
  path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

export class Faults {
  readonly found: Fault[] = [];

  get isFull(): boolean {
    return this.found.length >= SCENARIO_LIMITS.violations;
  }

  add(code: ScenarioViolationCode, path: Path, message: string, suggestion: string): void {
    const isKnown = this.found.some((other) => other.message === message && pointerTo(other.path) === pointerTo(path));
    if (!this.isFull && !isKnown) this.found.push({ code, path, message, suggestion });
  }
}

/** An author's text, made short and plain enough to stand in a message. */
export function quoted(value: unknown): string {
  const text = (JSON.stringify(value) as string | undefined) ?? 'nothing';
  return (text.length > 60 ? `${text.slice(0, 60)}…` : text).replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
}

const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** The word that was most likely meant, if one is close. */
export function nearest(written: string, words: readonly string[]): string | undefined {
  const wanted = squeezed(written.slice(0, 60));
  let [best, least]: [string | undefined, number] = [undefined, Math.max(1, Math.floor(wanted.length / 3)) + 1];
  for (const word of words) {
    const gap = distance(wanted, squeezed(word));
    if (gap < least) [best, least] = [word, gap];
  }
  return best;
}

const MOST_LISTED = 40;

/** `otherwise` serves where there are too many words to list, or none. */
export function suggest(written: string, words: readonly string[], otherwise: string): string {
  const meant = nearest(written, words);
  if (meant !== undefined) return `Did you mean "${meant}"?`;
  return words.length > 0 && words.length <= MOST_LISTED
    ? `Use one of: ${words.join(', ')}. ${otherwise}`.trim()
    : otherwise;
}
