// Our own printout has free text around its ships, which may look like anything. That is set aside before they are read.
import { CORE_DAMAGE_DECKS } from '../../catalog/index.js';
import { factionCalled } from '../spelling.js';
import type { Draft } from './draft.js';

export type Surroundings = Partial<
  Pick<Draft, 'faction' | 'name' | 'description' | 'obstacles' | 'damagedeck' | 'total'>
>;

const HEADING = /^(Rebel|Imperial|Scum), (-?\d+)(?: of \d+)? points?$/;
const PRICED = /^.{56,} (-?\d+|\?)$/;

/** What surrounds the ships, and the same lines with that blanked. Any other text is returned as it is. */
export function peelPrintout(lines: readonly string[]): [Surroundings, string[]] {
  const heading = lines.findIndex((line) => HEADING.test(line.trimEnd()));
  const end = lines.findLastIndex((line) => PRICED.test(line.trimEnd())) + 1;
  if (heading < 0 || end <= heading) return [{}, [...lines]];
  const start =
    lines.findLastIndex((line, place) => place < end && line.trim() !== '' && !PRICED.test(line.trimEnd())) + 1;
  const [, faction = '', total] = HEADING.exec(lines[heading]?.trimEnd() ?? '') ?? [];
  const below = (label: string): string | undefined =>
    lines
      .slice(end)
      .find((line) => line.startsWith(label))
      ?.slice(label.length)
      .trim();
  const between = (from: number, to: number): string | undefined =>
    lines.slice(from, to).join('\n').trim() || undefined;
  const surroundings = {
    faction: factionCalled(faction),
    total: Number(total),
    name: between(0, heading),
    description: between(heading + 1, start),
    obstacles: below('Obstacles: ')?.split(', '),
    damagedeck: CORE_DAMAGE_DECKS.find(({ name }) => name === below('Damage deck: '))?.id,
  };
  const isOurs = (line: string): boolean => /^(Obstacles: |Damage deck: |Not legal:| {2})/.test(line);
  return [surroundings, lines.map((line, place) => (place < start || (place >= end && isOurs(line)) ? '' : line))];
}
