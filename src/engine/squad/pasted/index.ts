import { withoutPauses } from '../../pausing.js';
import { SQUAD_LIMITS, UnreadableSquad } from '../document.js';
import type { SquadRules } from '../rules.js';
import { validateSquad } from '../validate.js';
import type { SquadVerdict } from '../verdict.js';
import type { Draft, Unread } from './draft.js';
import { withoutMarkup } from './lines.js';
import { readText } from './text.js';
import { readLink, refuseSecondEdition, withoutLinks } from './yasb.js';

export type { Unread };

export interface ParsedSquad extends SquadVerdict {
  /** The first 100. The verdict is on the squad without them. */
  unread: Unread[];
}

/** People paste XWS too. A list may open with a bracket, but only as BBCode does. */
export const looksLikeJson = (text: string): boolean => /^\s*(\{|\[\s*[{[\]"])/.test(text);

const cardsIn = ({ pilots }: Draft): string =>
  pilots
    .map(({ name, upgrades }) => [name, ...upgrades.toSorted()].join())
    .sort()
    .join(';');

function* draftOf(text: string): Generator<void, Draft> {
  refuseSecondEdition(text);
  const linked = readLink(text);
  const written = yield* readText(withoutLinks(withoutMarkup(text)));
  if (!linked) return written;
  if (written.pilots.length > 0 && cardsIn(written) !== cardsIn(linked)) {
    const message =
      'The words list other cards than the link does. The link was read; leave it out to have the words read.';
    linked.warnings.push({ code: 'link-differs', path: '', message });
  }
  return { ...linked, total: written.total };
}

/** `parseSquad`, with pauses. */
export function* parseSquadInSteps(text: string, rules: SquadRules): Generator<void, ParsedSquad> {
  if (text.length > SQUAD_LIMITS.pastedText)
    throw new UnreadableSquad(
      'over-limit',
      `The text has ${text.length} characters; the most is ${SQUAD_LIMITS.pastedText}.`,
    );
  if (/[\0\p{Surrogate}]/u.test(text))
    throw new UnreadableSquad('not-xws', 'The text holds a null character or broken Unicode.');
  const { total, unread, warnings, ...squad } = yield* draftOf(text);
  const verdict = validateSquad(squad, rules);
  if (total !== undefined && total !== verdict.points) {
    const message = `The text says ${total} points, and the cards that were read cost ${verdict.points}.`;
    warnings.push({ code: 'stated-total', path: '/points', message });
  }
  // Judged again for paths into the document that is returned.
  const { violations } = validateSquad(verdict.xws, rules);
  const most = SQUAD_LIMITS.findings;
  return {
    ...verdict,
    violations,
    warnings: [...warnings, ...verdict.warnings].slice(0, most),
    unread: unread.slice(0, most),
  };
}

/**
 * Reads and judges a list as people paste it: in words, or as a link of Yet Another Squad Builder.
 * @throws UnreadableSquad for a second-edition link, or past a limit.
 */
export const parseSquad = (text: string, rules: SquadRules): ParsedSquad =>
  withoutPauses(parseSquadInSteps(text, rules));
