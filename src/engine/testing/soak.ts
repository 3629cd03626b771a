import {
  type Faction,
  FACTIONS,
  OBSTACLES,
  type PilotCard,
  PILOTS,
  shipType,
  type UpgradeCard,
  UPGRADES,
  wholeShipOf,
} from '../catalog/index.js';
import type { SideId } from '../core/index.js';
import type { Sandbox } from '../missions/index.js';
import { squadOf, times } from '../missions/kit/index.js';
import { referee } from '../referee.js';
import { FORMATS, validateSquad, type XwsPilot, type XwsSquad } from '../squad/index.js';
import { pick, playAtRandom, randomFrom } from './random-play.js';

type Random = () => number;

const FLYABLE = PILOTS.filter(({ ship, purchasable }) => purchasable && shipType(ship).size !== 'huge');

/** Cards that do nothing, or are not legal, without another. */
const COMPANIONS: Record<string, { upgrade: string; on?: string }> = {
  misthunter: { upgrade: 'tractorbeam' },
  ghost: { upgrade: 'phantom', on: 'attackshuttle' },
  phantom: { upgrade: 'ghost', on: 'vcx100' },
  'ghost-swx72': { upgrade: 'phantomii', on: 'sheathipedeclassshuttle' },
  phantomii: { upgrade: 'ghost-swx72', on: 'vcx100' },
  ig2000: { upgrade: 'ig2000', on: 'aggressor' },
};

const isLegal = (faction: Faction, pilots: XwsPilot[], rules = FORMATS.standard): boolean =>
  validateSquad({ faction, pilots }, rules).valid;

const entryOf = ({ xws, ship }: PilotCard): XwsPilot => ({ name: xws, ship, upgrades: {} });

function equipped(entry: XwsPilot, xws: string): XwsPilot {
  const { slot } = UPGRADES.find((card) => card.xws === xws) ?? { slot: 'title' };
  return { ...entry, upgrades: { ...entry.upgrades, [slot]: [...(entry.upgrades?.[slot] ?? []), xws] } };
}

/** The smallest legal squads that field an upgrade, one for each pilot who can carry it. */
function carriersOf({ xws }: UpgradeCard): XwsSquad[] {
  const companion = COMPANIONS[xws];
  return FLYABLE.flatMap((pilot) => {
    const { faction } = pilot;
    const entry = equipped(entryOf(pilot), xws);
    const partner = FLYABLE.findLast(
      (other) => other.ship === companion?.on && other.faction === faction && other.name !== pilot.name,
    );
    const pilots = !companion
      ? [entry]
      : partner
        ? [entry, equipped(entryOf(partner), companion.upgrade)]
        : [equipped(entry, companion.upgrade)];
    return isLegal(faction, pilots) ? [{ faction, pilots }] : [];
  });
}

const CARRIERS = new Map<UpgradeCard, XwsSquad[]>();

function carriers(card: UpgradeCard): XwsSquad[] {
  const known = CARRIERS.get(card) ?? carriersOf(card);
  CARRIERS.set(card, known);
  return known;
}

/** Every upgrade that some small or large ship can carry. */
export const fieldableUpgrades = (): UpgradeCard[] => UPGRADES.filter((card) => carriers(card).length > 0);

export const FIELDABLE_PILOTS: readonly PilotCard[] = FLYABLE;

/** Grows a legal squad by random pilots and upgrades for as long as it stays legal. */
function filledOut(random: Random, { faction, pilots: core }: XwsSquad, rules = FORMATS.standard): XwsSquad {
  let pilots = core;
  const tryOut = (next: XwsPilot[]): void => {
    if (isLegal(faction, next, rules)) pilots = next;
  };
  const friends = FLYABLE.filter((pilot) => pilot.faction === faction);
  for (let attempt = 0; attempt < 240; attempt++) {
    const index = Math.floor(random() * pilots.length);
    const entry = pilots[index];
    if (attempt % 60 === 0 || !entry) tryOut([...pilots, entryOf(pick(random, friends))]);
    else tryOut(pilots.with(index, equipped(entry, pick(random, UPGRADES).xws)));
  }
  return { faction, pilots, damagedeck: pick(random, ['core', 'core2'] as const) };
}

/** Seeds walk through the cards, so any run of as many games as there are upgrades fields every one. */
export function squadsFor(seed: number, random: Random): Record<SideId, XwsSquad> {
  const pilot = FLYABLE[seed % FLYABLE.length];
  const card = UPGRADES[seed % UPGRADES.length];
  const fallback: XwsSquad = { faction: pick(random, FACTIONS), pilots: [] };
  const withCard = card && carriers(card).length > 0 ? pick(random, carriers(card)) : fallback;
  const withPilot = pilot ? { faction: pilot.faction, pilots: [entryOf(pilot)] } : fallback;
  return { red: filledOut(random, withCard), blue: filledOut(random, withPilot) };
}

function closeQuarters(random: Random, squads: Record<SideId, XwsSquad>): Sandbox {
  const isDocked = ({ upgrades }: XwsPilot): boolean =>
    upgrades?.title?.some((xws) => xws.startsWith('phantom')) ?? false;
  const ships = Object.entries(squads).flatMap(([side, { pilots }]) =>
    pilots.flatMap((entry, index) => {
      const pose = {
        x: 457 + (index - (pilots.length - 1) / 2) * 95,
        y: side === 'red' ? 290 : 624,
        heading: side === 'red' ? 0 : 180,
      };
      return isDocked(entry) ? [] : [{ id: `${side}-${index + 1}`, pose }];
    }),
  );
  const pieces = [250, 457, 664].map((x) => {
    const { kind, xws } = pick(random, OBSTACLES);
    return {
      kind,
      shape: xws,
      pose: { x: x + random() * 80 - 40, y: 420 + random() * 80, heading: Math.floor(random() * 360) },
    };
  });
  return { ships, pieces };
}

export interface SoakGame {
  commands: number;
  /** As `pilot:<xws>` and `upgrade:<xws>`. */
  fielded: string[];
  /** The same, for each card that was used or fired. */
  used: string[];
}

const HUGE_PILOTS = PILOTS.filter(({ ship }) => shipType(ship).size === 'huge');
const hugeUpgrades = (): UpgradeCard[] => UPGRADES.filter((card) => carriers(card).length === 0);

/** A huge ship with as many of its own cards as fit, and then whatever else the points allow. */
export function epicSquad(random: Random): XwsSquad {
  const { faction, ship } = pick(random, HUGE_PILOTS);
  let pilots = HUGE_PILOTS.filter((card) => wholeShipOf(shipType(card.ship)) === wholeShipOf(shipType(ship))).map(
    entryOf,
  );
  const cards = hugeUpgrades();
  for (let attempt = 0; attempt < 30; attempt++) {
    const next = pilots.map((entry, index) =>
      index === attempt % pilots.length ? equipped(entry, pick(random, cards).xws) : entry,
    );
    if (isLegal(faction, next, FORMATS.epic)) pilots = next;
  }
  const fighters = faction === 'imperial' ? squadOf(faction, ...times(2, 'academypilot')).pilots : [];
  return filledOut(random, { faction, pilots: [...pilots, ...fighters] }, FORMATS.epic);
}

/** The two lines face each other, with the huge ships nearly bow to bow and the obstacles in their way. */
function epicQuarters(random: Random, squads: Record<SideId, XwsSquad>): Sandbox {
  const ships = Object.entries(squads).flatMap(([side, { pilots }]) =>
    pilots
      .filter(({ name }) => shipType.find(name)?.section?.end !== 'aft')
      .map((_, index) => {
        const x = 457 + (side === 'red' ? 0 : 60) + Math.ceil(index / 2) * (index % 2 === 0 ? -110 : 110);
        return {
          id: `${side}-${index + 1}`,
          pose: { x, y: side === 'red' ? 250 : 664, heading: side === 'red' ? 0 : 180 },
        };
      }),
  );
  return { ...closeQuarters(random, {}), ships };
}

/** One seeded game between random squads that each have a huge ship. A third are set up in full. */
export function epicSoakGame(seed: number): SoakGame {
  const random = randomFrom(-1 - seed);
  const squads = { red: epicSquad(random), blue: epicSquad(random) };
  return playOut('epic-dogfight', seed, squads, seed % 3 === 0 ? undefined : epicQuarters(random, squads));
}

/** One seeded game between random legal squads. Most start at close quarters; every eighth is set up in full. */
export function soakGame(seed: number): SoakGame {
  const random = randomFrom(seed);
  const squads = squadsFor(seed, random);
  return playOut('dogfight', seed, squads, seed % 8 === 0 ? undefined : closeQuarters(random, squads));
}

function playOut(mission: string, seed: number, squads: Record<SideId, XwsSquad>, sandbox?: Sandbox): SoakGame {
  const forces = Object.fromEntries(Object.entries(squads).map(([side, xws]) => [side, { squads: [{ xws }] }]));
  const { game } = referee.start({
    mission,
    seed: `soak ${seed}`,
    seats: ['red', 'blue'],
    options: { maxRounds: 5 },
    forces,
    sandbox,
  });
  const used = new Set<string>();
  const commands = playAtRandom(game, seed, {
    watch: (_, events) => {
      game.view([0]);
      for (const event of events) {
        if (event.type === 'ability-used') used.add(`${event.cardType}:${event.card}`);
        if (event.type === 'attack-declared') used.add(`upgrade:${event.weapon}`);
      }
    },
  });
  const entries = Object.values(squads).flatMap(({ pilots }) => pilots);
  const fielded = entries.flatMap(({ name, upgrades = {} }) => [
    `pilot:${name}`,
    ...Object.values(upgrades)
      .flat()
      .map((xws) => `upgrade:${xws}`),
  ]);
  return { commands, fielded, used: [...used] };
}
