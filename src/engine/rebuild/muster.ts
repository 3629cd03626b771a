// The match as it began, which shows what a view leaves to the mission: its tokens' values, profiles and notes.
import { LRUCache } from 'lru-cache';
import {
  type Faction,
  obstacle,
  type PilotCard,
  PILOTS,
  shipType,
  upgradeCard,
  wholeShipOf,
} from '../catalog/index.js';
import { Game, push, removeFrom, run, type Ship } from '../core/index.js';
import { emptyState, type Mission, playDefaults, setUp } from '../missions/index.js';
import { withoutPauses } from '../pausing.js';
import { addShip, giveInitiative } from '../play/index.js';
import type { ShipView, UpgradeView } from '../view/index.js';
import type { Sight } from './sight.js';

const CARDS_BY_SHIP = new Map<string, PilotCard[]>();
for (const card of PILOTS) {
  const ship = wholeShipOf(shipType(card.ship));
  CARDS_BY_SHIP.set(ship, [...(CARDS_BY_SHIP.get(ship) ?? []), card]);
}

export const missionOf = ({ rulebook, mission }: Sight): Mission => rulebook.get('whole-mission', mission);

function pilotCardOf({ pilot, ship }: ShipView, faction: Faction): PilotCard {
  const cards = CARDS_BY_SHIP.get(ship)?.filter(({ xws }) => xws === pilot) ?? [];
  const card = cards.find((candidate) => candidate.faction === faction) ?? cards[0];
  if (!card) throw new Error(`There is no pilot ${pilot ?? ''} of the ship ${ship}`);
  return card;
}

/** Adds a ship that has a pilot to its side's reserve, as it was before any play. */
export function musterShip(game: Game, seen: ShipView): Ship {
  const { id, side, seat, name, points, squad, level, marks, upgrades } = seen;
  const aftCard = CARDS_BY_SHIP.get(seen.ship)?.find(({ ship }) => shipType(ship).section?.end === 'aft');
  const aftUpgrades = upgrades.filter(({ section }) => section === 'aft');
  const idsOf = (cards: UpgradeView[]): string[] => cards.map(({ xws }) => xws);
  const aftPoints = aftUpgrades.reduce((total, { xws }) => total + upgradeCard(xws).points, aftCard?.points ?? 0);
  const ship = addShip(game, {
    id,
    side,
    seat,
    name,
    points: points - aftPoints,
    card: pilotCardOf(seen, game.side(side).faction).key,
    upgrades: idsOf(upgrades.filter((upgrade) => !aftUpgrades.includes(upgrade))),
    ...(aftCard && { aft: { card: aftCard.key, upgrades: idsOf(aftUpgrades), points: aftPoints } }),
    ...(squad !== undefined && { squad }),
    ...(level && { level }),
    ...(Object.keys(marks).length > 0 && { marks: { ...marks } }),
  });
  // A title of the aft card is listed among its upgrades, and says nothing of it.
  const unlisted = [...ship.upgrades];
  const inOrder = upgrades.flatMap(({ xws, section }) =>
    unlisted.splice(
      unlisted.findIndex((card) => card.xws === xws && (!section || card.section === section)),
      1,
    ),
  );
  game.alter(ship, { upgrades: inOrder });
  return ship;
}

/** A game with its sides and seats, and nothing on the table. */
export function emptyGame(sight: Sight, seed: string): Game {
  const { rulebook, options, seats, view } = sight;
  const mission = missionOf(sight);
  const forces = view.decks.map(
    ({ side: id, deck }) =>
      [
        id,
        {
          faction: seats.find(({ side, faction }) => side === id && faction)?.faction ?? 'rebel',
          points: view.ships.reduce(
            (sum, ship) => sum + (ship.side === id && ship.squad !== undefined ? ship.points : 0),
            0,
          ),
          xws: { damagedeck: deck },
        },
      ] as const,
  );
  return new Game(emptyState(mission, { seed, options, seats: seats.map(({ side }) => side) }, forces), rulebook);
}

/** The sides' squads in reserve, with the set-up about to start. */
function beforeSetUp(sight: Sight, seed: string, play: boolean): Game {
  const game = emptyGame(sight, seed);
  const { ships, initiative } = sight.view;
  for (const ship of ships) if (ship.squad !== undefined && ship.pilot) musterShip(game, ship);
  if (initiative) giveInitiative(game, initiative);
  push(game, setUp({ steps: [missionOf(sight).setUp({})], play }));
  return game;
}

const SET_UPS = new WeakMap<Mission, LRUCache<string, Game>>();

/** The same squads after a set-up in which every default is taken. It is shared, so leave it as it is. */
export function afterDefaultSetUp(sight: Sight): Game {
  const { options, seats, view } = sight;
  const squads = view.ships
    .filter(({ squad }) => squad !== undefined)
    .map(({ id, side, pilot, ship, upgrades, marks }) => [
      id,
      side,
      pilot,
      ship,
      upgrades.map(({ xws }) => xws),
      marks,
    ]);
  const sides = seats.map(({ side, faction }) => [side, faction]);
  const key = JSON.stringify([options, sides, view.initiative, squads]);
  const known = SET_UPS.get(missionOf(sight)) ?? new LRUCache({ max: 64 });
  SET_UPS.set(missionOf(sight), known);
  let game = known.get(key);
  if (!game) {
    known.set(key, (game = beforeSetUp(sight, '', false)));
    run(game);
    withoutPauses(playDefaults(game));
  }
  return game;
}

/** The set-up from its start, to be played as far as the view has come. */
export function setUpAgain(sight: Sight, seed: string): Game {
  const game = beforeSetUp(sight, seed, true);
  const { pieces, pending, initiative, waitingFor } = sight.view;
  const { sides, seats, chance } = game.state;
  // The roll that settled who chooses.
  if (!initiative) chance.nextDice = [seats[waitingFor[0] ?? 0]?.side === sides[0]?.id ? 'hit' : 'blank'];
  // Sides bring their own obstacles, which a view shows only as they are offered or placed.
  const offered = pending.flatMap(({ options }) => options.map(({ id }) => id.split(':').at(-1) ?? ''));
  const left = [...offered, ...pieces.map(({ shape = '' }) => shape)].filter((id) => obstacle.find(id));
  const share = Math.ceil(left.length / sides.length);
  for (const side of sides) {
    const own = [...new Set(left)].slice(0, share);
    for (const id of own) removeFrom(left, id);
    side.obstacles = [...own, ...offered.filter((id) => obstacle.find(id))];
  }
  return game;
}
