// What the way a list is laid out says about which mentions are pilots, as "Darth Vader" may be one or a crew card.
import { isKnown, type Mention } from './mentions.js';

/** The cost of reading a mention in each way. A card that is illegal where it stands costs 6. */
export interface Leaning {
  pilot: number;
  upgrade: number;
}

const PILOT: Leaning = { pilot: 0, upgrade: 8 };
const UPGRADE: Leaning = { pilot: 8, upgrade: 0 };
const PERHAPS_PILOT: Leaning = { pilot: 0, upgrade: 0.5 };
const PERHAPS_UPGRADE: Leaning = { pilot: 2.5, upgrade: 0 };

export function leaningsOf(mentions: readonly Mention[]): Leaning[] {
  const starts = mentions.filter((mention) => mention.first && isKnown(mention));
  const pilotsMargin = starts.find(({ pilots }) => pilots.length > 0)?.line.margin;
  const upgradeLines = starts.filter(({ pilots }) => pilots.length === 0).map(({ line }) => line);
  const marginTells = starts.some(({ line }) => line.margin !== pilotsMargin);
  const blankTells =
    starts.slice(1).some(({ line }) => line.afterBlank) && !upgradeLines.some(({ afterBlank }) => afterBlank);

  return mentions.map(({ first, added, carries, ships, line }, place) => {
    if (carries || ships) return PILOT;
    if (added) return UPGRADE;
    if (!first) return PERHAPS_UPGRADE;
    if (marginTells) return line.margin === pilotsMargin ? PILOT : UPGRADE;
    if (blankTells && line.afterBlank) return PILOT;
    if (upgradeLines.length > 0) return blankTells ? UPGRADE : PERHAPS_UPGRADE;
    return mentions[place + 1]?.line === line ? PILOT : PERHAPS_PILOT;
  });
}
