// A list in words, in any layout.
import { type Faction, FACTIONS, type PilotCard, type UpgradeCard } from '../../catalog/index.js';
import { SQUAD_LIMITS, UnreadableSquad } from '../document.js';
import { names } from '../names.js';
import { wholeShip } from '../spelling.js';
import { type Choice, type Chosen, type ChosenShip, chooseShips, faultsIn } from './choose.js';
import type { Draft } from './draft.js';
import { leaningsOf } from './layout.js';
import { linesOf } from './lines.js';
import { isKnown, type LineReading, type Mention, readLine } from './mentions.js';
import { peelPrintout } from './printout.js';

/** Looking for a misspelling searches every name, so a page of prose gets only so many words looked at. */
const MOST_SEARCHED = 150;
const MOST_MENTIONS = 700;
const MOST_SUGGESTED = 20;
const SUGGESTIONS = 5;

const overLimit = (message: string): UnreadableSquad => new UnreadableSquad('over-limit', message);

function* readLines(texts: readonly string[]): Generator<void, LineReading[]> {
  const readings: LineReading[] = [];
  let [searched, mentions] = [0, 0];
  for (const line of linesOf(texts)) {
    if (line.phrases.reduce((sum, { words }) => sum + words.length, 0) > SQUAD_LIMITS.pastedLine)
      throw overLimit(`Line ${line.number} has more than ${SQUAD_LIMITS.pastedLine} words.`);
    const reading = readLine(line, (words) => words <= 12 && (searched += words) <= MOST_SEARCHED);
    if ((mentions += reading.mentions.length) > MOST_MENTIONS)
      throw overLimit(`The text has more than ${MOST_MENTIONS} names.`);
    readings.push(reading);
    yield;
  }
  return readings;
}

function* likeliest(mentions: Mention[], factions: readonly Faction[]): Generator<void, Choice & { faction: Faction }> {
  const leanings = leaningsOf(mentions);
  let best = { faction: factions[0] ?? 'rebel', cost: Infinity, ships: [] as ChosenShip[] };
  for (const faction of factions) {
    const choice = yield* chooseShips(mentions, leanings, faction);
    if (choice.cost < best.cost) best = { ...choice, faction };
  }
  return best;
}

function suggestionsFor({ text }: Mention, faction: Faction): (PilotCard | UpgradeCard)[] {
  const { pilots, upgrades } = names();
  return [
    ...pilots.suggest(text, (card) => card.faction === faction),
    ...upgrades.suggest(text, (card) => card.factions?.includes(faction) !== false),
  ];
}

/** The one card, or the earliest of namesakes. Anything else is noted as unread. */
function settle<Card extends PilotCard | UpgradeCard>(
  { mention, cards }: Chosen<Card>,
  draft: Draft,
  isPlaced = true,
): Card | undefined {
  const [card, ...others] = cards;
  if (card && isPlaced && others.every(({ name }) => name === card.name)) {
    const message = `"${mention.text}" on line ${mention.line.number} could be ${cards.map(describe).join(' or ')}, and was read as the first.`;
    if (others.length > 0)
      draft.warnings.push({ code: 'ambiguous-name', path: `/pilots/${draft.pilots.length}`, message });
    return card;
  }
  const meant = card ? cards : draft.unread.length < MOST_SUGGESTED ? suggestionsFor(mention, draft.faction) : [];
  const suggestions = [...new Set(meant.map(({ xws }) => xws))].slice(0, SUGGESTIONS);
  draft.unread.push({ line: mention.line.number, text: mention.text, suggestions });
  return undefined;
}

const describe = (card: PilotCard | UpgradeCard): string => `"${card.xws}" (${'ship' in card ? card.ship : card.slot})`;

function addShip(ship: ChosenShip, draft: Draft): void {
  const pilot = settle(ship.pilot, draft);
  // Without their pilot, upgrades have nowhere to go.
  const equipped = ship.upgrades.flatMap((chosen) => {
    const card = settle(chosen, draft, pilot !== undefined);
    return card ? [{ card, count: chosen.mention.count ?? 1 }] : [];
  });
  if (!pilot) return;
  let copies = ship.pilot.mention.count ?? 1;
  const cards = equipped.map(({ card }) => card);
  for (const { card, count } of equipped.filter((one) => one.count > 1)) {
    const more = Array.from({ length: Math.min(count - 1, SQUAD_LIMITS.upgradesPerPilot) }, () => card);
    // A count after the last upgrade is the ship's, if the ship has no room for that many.
    if (
      !pilot.unique &&
      card === equipped.at(-1)?.card &&
      faultsIn(pilot, [...cards, ...more]) > faultsIn(pilot, cards)
    )
      copies *= count;
    else cards.push(...more);
  }
  if (draft.pilots.length + copies > SQUAD_LIMITS.pilots)
    throw overLimit(`The list has more than ${SQUAD_LIMITS.pilots} pilots.`);
  const entry = { name: pilot.xws, ship: wholeShip(pilot.ship), upgrades: cards.map(({ xws }) => xws) };
  const before = draft.pilots.at(-1);
  if (ship.pilot.mention.shares && before?.upgrades.length === 0) before.upgrades = entry.upgrades;
  draft.pilots.push(...Array.from({ length: copies }, () => entry));
}

/** A first line is a title unless it is all cards, or starts with a pilot and goes on to an upgrade. */
function isTitle([first, ...others]: Mention[], isFollowed: boolean): boolean {
  const all = first ? [first, ...others] : [];
  if (!first || !isFollowed || first.count !== undefined) return false;
  if (!all.some(({ pilots }) => pilots.length > 0))
    return !all.some(({ added }) => added) && !(first.ships && first.cost);
  return (
    !all.every(isKnown) &&
    !(first.pilots.length > 0 && others.some(({ upgrades, added }) => added || upgrades.length > 0)) &&
    first.cost === undefined
  );
}

export function* readText(text: string): Generator<void, Draft> {
  const [printed, lines] = peelPrintout(text.split('\n'));
  const readings = yield* readLines(lines);
  const [top = [], ...others] = readings.map(({ mentions }) => mentions).filter((mentions) => mentions.length > 0);
  // An upgrade on the next line shows that the first was meant as its pilot.
  const hasTitle =
    !printed.faction && isTitle(top, (others[0]?.[0]?.pilots.length ?? 0) > 0 || others[0]?.some(isKnown) === false);
  const mentions = [hasTitle ? [] : top, ...others].flat();

  const stated = printed.faction ?? readings.find(({ faction }) => faction)?.faction;
  const flown = FACTIONS.filter((faction) =>
    mentions.some(({ pilots }) => pilots.some(({ item }) => item.faction === faction)),
  );
  const factions = printed.faction ? [printed.faction] : [...new Set([stated ?? [], flown].flat())];
  const { faction, ships } = yield* likeliest(mentions, factions.length > 0 ? factions : ['rebel']);

  const totals = readings.flatMap(({ total }) => total ?? []);
  const draft: Draft = {
    ...(hasTitle && {
      name: Array.from(top[0]?.line.text ?? '')
        .slice(0, SQUAD_LIMITS.name)
        .join(''),
    }),
    ...(totals.length > 0 && { total: Math.max(...totals) }),
    ...printed,
    faction,
    pilots: [],
    unread: [],
    warnings: [],
  };
  for (const ship of ships) {
    addShip(ship, draft);
    yield;
  }
  return draft;
}
