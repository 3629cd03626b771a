import { type ForceContext, type ForceVerdict, type GivenForce, readSquad, validateForce } from '../engine/index.js';
import { readingXws } from '../squads/judging.js';

/** Judges a client's force. `locate` turns a JSON Pointer into the force into one into the request. */
export function judgeForce(
  context: ForceContext,
  given: GivenForce = {},
  locate: (path: string) => string = (path) => path,
): ForceVerdict {
  for (const [index, { xws }] of (given.squads ?? []).entries()) {
    readingXws(() => readSquad(xws), locate(`/squads/${index}/xws`));
  }
  const verdict = validateForce(context, given);
  for (const finding of [...verdict.violations, ...verdict.warnings]) finding.path = locate(finding.path);
  return verdict;
}
