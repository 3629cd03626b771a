// Chooses a card for each mention, so that the whole list is as likely as it can be. Unlikeliness adds up as a cost.
import type { Faction, PilotCard, UpgradeCard } from '../../catalog/index.js';
import { ruleOf } from '../card-rules.js';
import { SQUAD_LIMITS, UnreadableSquad } from '../document.js';
import { EXACT, type Named } from '../names.js';
import { checkOutfit } from '../outfit.js';
import type { Entry } from '../roster.js';
import { FORMATS } from '../rules.js';
import type { Violation } from '../verdict.js';
import type { Leaning } from './layout.js';
import { isKnown, type Mention } from './mentions.js';

const ILLEGAL = 6;
const WRONG_COST = 5;
const OTHER_FACTION = 12;
const CONTRADICTED = 15;
const UNREAD = 30;
/** No ship has this many upgrades that could each be a pilot, or nothing. */
const MOST_ENDS = 8;

/** The cards that suit a mention equally well, the earliest first; none if it names no card that can stand there. */
export interface Chosen<Card> {
  mention: Mention;
  cards: Card[];
}

export interface ChosenShip {
  pilot: Chosen<PilotCard>;
  upgrades: Chosen<UpgradeCard>[];
}

export interface Choice {
  cost: number;
  ships: ChosenShip[];
}

const isReprint = ({ xws }: { xws: string }): boolean => xws.includes('-');

export function faultsIn(pilot: PilotCard, cards: readonly UpgradeCard[]): number {
  const written = { name: pilot.xws, ship: pilot.ship, upgrades: [], multisectionId: undefined, path: '' };
  const entry: Entry = {
    index: 0,
    pilot,
    equipped: cards.map((card) => ({ card, path: '' })),
    unknownUpgrades: [],
    written,
  };
  const faults: Violation[] = [];
  checkOutfit(entry, [entry], FORMATS.epic, faults);
  return (
    faults.length +
    cards.filter((card) => card.factions?.includes(pilot.faction) === false && !ruleOf(card).anyFactionWith).length
  );
}

/** A whole name with its right cost is that card, even where another would be legal. */
function candidates<Card extends { points: number }>(
  named: readonly Named<Card>[],
  { cost }: Mention,
): readonly Named<Card>[] {
  const exact = named.filter(({ gap }) => gap === EXACT);
  return exact.some(({ item }) => item.points === cost) ? exact : named;
}

function costAsUpgrade({ item, gap }: Named<UpgradeCard>, mention: Mention): number {
  const { slot, reprint, cost = item.points, upgrades, skill } = mention;
  const isOtherSlot = slot !== undefined && slot !== item.slot && upgrades.some((other) => other.item.slot === slot);
  // A discount can make a card cheaper, but nothing makes it dearer.
  const priced = cost === item.points ? 0 : cost < item.points ? 1 : WRONG_COST;
  return (
    gap +
    priced +
    CONTRADICTED * (Number(isOtherSlot) + Number(skill !== undefined) + Number(reprint === true && !isReprint(item)))
  );
}

function costAsPilot({ item, gap }: Named<PilotCard>, mention: Mention, faction: Faction): number {
  const { ships, reprint, skill = item.skill, faction: stated = item.faction, slot, upgrades } = mention;
  const contradictions = [
    ships?.includes(item.ship) === false,
    reprint === true && !isReprint(item),
    skill !== item.skill,
    stated !== item.faction,
    upgrades.some((upgrade) => upgrade.item.slot === slot),
    !item.purchasable,
  ];
  return gap + OTHER_FACTION * Number(item.faction !== faction) + CONTRADICTED * contradictions.filter(Boolean).length;
}

/** A stated cost is the pilot's own, or the whole ship's. */
function costOfPrice({ cost }: Mention, { points }: PilotCard, cards: readonly UpgradeCard[]): number {
  if (cost === undefined || cost === points) return 0;
  if (cost === cards.reduce((sum, card) => sum + card.points, points)) return 1;
  return cost < points - 2 ? 2 * WRONG_COST : WRONG_COST;
}

function cheapest<T>(items: readonly T[], costOf: (item: T) => number): { cost: number; items: T[] } {
  const costs = items.map(costOf);
  const cost = Math.min(...costs);
  return { cost, items: items.filter((_, place) => costs[place] === cost) };
}

/** Starts from the likeliest card for each mention alone, and then tries each one's others beside the rest. */
function equip(
  pilot: PilotCard | undefined,
  mentions: readonly Mention[],
): { cost: number; upgrades: Chosen<UpgradeCard>[] } {
  const slots = mentions.map((mention) => {
    const options = candidates(mention.upgrades, mention);
    return { mention, options, best: cheapest(options, (named) => costAsUpgrade(named, mention)).items };
  });
  const faults = (): number =>
    pilot
      ? faultsIn(
          pilot,
          slots.flatMap(({ best }) => best[0]?.item ?? []),
        )
      : 0;
  for (const slot of slots.filter(({ options }) => options.length > 1)) {
    slot.best = cheapest(slot.options, (named) => {
      slot.best = [named];
      return costAsUpgrade(named, slot.mention) + ILLEGAL * faults();
    }).items;
  }
  const own = slots.reduce(
    (sum, { mention, best: [named] }) => sum + (named ? costAsUpgrade(named, mention) : UNREAD),
    0,
  );
  return {
    cost: own + ILLEGAL * faults(),
    upgrades: slots.map(({ mention, best }) => ({ mention, cards: best.map(({ item }) => item) })),
  };
}

function shipFrom(mention: Mention, others: readonly Mention[], faction: Faction): { cost: number; ship: ChosenShip } {
  const tries = candidates(mention.pilots, mention).map((named) => {
    const { cost, upgrades } = equip(named.item, others);
    const price = costOfPrice(
      mention,
      named.item,
      upgrades.flatMap(({ cards }) => cards.slice(0, 1)),
    );
    return { pilot: named.item, upgrades, cost: cost + price + costAsPilot(named, mention, faction) };
  });
  const { items } = cheapest(tries, ({ cost }) => cost);
  const { cost, upgrades } = items[0] ?? equip(undefined, others);
  return {
    cost: cost + (items.length > 0 ? 0 : UNREAD),
    ship: { pilot: { mention, cards: items.map(({ pilot }) => pilot) }, upgrades },
  };
}

const tooManyUpgrades = ({ line }: Mention): UnreadableSquad =>
  new UnreadableSquad(
    'over-limit',
    `The ship on line ${line.number} has more than ${SQUAD_LIMITS.upgradesPerPilot} upgrades.`,
  );

/** The likeliest way to divide the mentions into ships of one faction. It pauses after each ship that it tries. */
export function* chooseShips(
  mentions: readonly Mention[],
  leanings: readonly Leaning[],
  faction: Faction,
): Generator<void, Choice> {
  const mayLead = (mention: Mention, place: number): boolean =>
    place === 0 || mention.pilots.length > 0 || !isKnown(mention);
  // The best reading of all from each place on.
  const from = new Map<number, Choice>([[mentions.length, { cost: 0, ships: [] }]]);
  for (const [start, mention] of [...mentions.entries()].reverse()) {
    if (!mayLead(mention, start)) continue;
    let layout = leanings[start]?.pilot ?? 0;
    for (let end = start + 1, tried = 0; end <= mentions.length && tried < MOST_ENDS; end++) {
      const rest = from.get(end);
      if (rest) {
        const others = mentions.slice(start + 1, end);
        if (others.length > SQUAD_LIMITS.upgradesPerPilot && tried > 0) break;
        if (others.length > SQUAD_LIMITS.upgradesPerPilot) throw tooManyUpgrades(mention);
        const { cost, ship } = shipFrom(mention, others, faction);
        if (cost + layout + rest.cost < (from.get(start)?.cost ?? Infinity))
          from.set(start, { cost: cost + layout + rest.cost, ships: [ship, ...rest.ships] });
        tried++;
        yield;
      }
      const next = mentions[end];
      if (next && isKnown(next) && next.upgrades.length === 0) break;
      layout += leanings[end]?.upgrade ?? 0;
    }
  }
  return from.get(0) ?? { cost: 0, ships: [] };
}
