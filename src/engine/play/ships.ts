import { hugeLayout, pilotCard, type PilotCard, shipType, upgradeCard, wholeShipOf } from '../catalog/index.js';
import {
  copyShip,
  type Game,
  newRoundRecord,
  type Section,
  type Ship,
  type SideId,
  type Upgrade,
} from '../core/index.js';
import type { End } from '../geometry/index.js';
import { shuffledDeck } from './damage/deck.js';
import { energyCapacityOf, energyLimitOf } from './huge/energy.js';
import { shieldValueOf } from './stats.js';

export interface NewShip extends Partial<
  Pick<Ship, 'id' | 'squad' | 'level' | 'fixture' | 'marks' | 'footprint' | 'seat' | 'name' | 'points'>
> {
  side: SideId;
  card: Ship['card'];
  upgrades?: readonly string[];
  /** For a ship of two cards, of which the rest describes the fore one. */
  aft?: { card: string; upgrades: readonly string[]; points: number };
}

const newUpgrades = (game: Game, cards: readonly string[]): Upgrade[] =>
  cards.map((xws) => ({ uid: game.nextUid(), xws, discarded: false }));

/** Gives a huge ship its sections, their damage decks, and weapons that are fully charged. */
function buildSections(game: Game, ship: Ship, fore: PilotCard, aft: NewShip['aft']): void {
  const section = (end: End, card: string, points: number): Section => {
    const deck = `${wholeShipOf(shipType(fore.ship))}-${end}`;
    return { card, points, crippled: false, deck, drawPile: shuffledDeck(game.state.chance, deck), discards: [] };
  };
  ship.sections = {
    fore: section('fore', fore.key, ship.points),
    aft: section('aft', aft?.card ?? fore.key, aft?.points ?? 0),
  };
  if (aft) {
    const foreCards = ship.upgrades.length;
    game.alter(ship, { upgrades: [...ship.upgrades, ...newUpgrades(game, aft.upgrades)] });
    for (const [index, upgrade] of ship.upgrades.entries()) {
      if (!['title', 'mod'].includes(upgradeCard(upgrade.xws).slot))
        upgrade.section = index < foreCards ? 'fore' : 'aft';
    }
    ship.points += aft.points;
    ship.aftShields = pilotCard(aft.card).shields;
  }
  for (const upgrade of ship.upgrades) {
    const energy = energyCapacityOf(upgrade);
    if (energy > 0 && upgradeCard(upgrade.xws).attack !== null) upgrade.tokens = { energy };
  }
}

/** Adds a ship to a side's reserve. Ids count a side's ships from 1 and are never reused. */
export function addShip(
  game: Game,
  { side, card, upgrades = [], aft, seat = game.captainOf(side), ...rest }: NewShip,
): Ship {
  // A ship that has changed sides keeps its id.
  const number = game.state.ships.filter(({ id, fixture }) => !fixture && id.replace(/-\d+$/, '') === side).length + 1;
  const pilot = typeof card === 'string' ? pilotCard(card) : null;
  const type = pilot && shipType(pilot.ship);
  const ship: Ship = copyShip({
    id: `${side}-${number}`,
    side,
    seat,
    name: pilot?.unique ? pilot.name : `${(type?.section ? hugeLayout(type) : pilot)?.name ?? 'Ship'} ${number}`,
    card,
    points: pilot?.points ?? 0,
    base: type?.base ?? 'small',
    status: 'reserve',
    doomed: false,
    pose: { x: 0, y: 0, heading: 0 },
    shields: 0,
    damage: [],
    tokens: {},
    locks: [],
    touching: [],
    upgrades: newUpgrades(game, upgrades),
    conditions: [],
    dial: null,
    ...(type?.arcs.includes('mobile') && { mobileArc: 'front' }),
    round: newRoundRecord(),
    ...rest,
  });
  if (pilot && type?.size === 'huge') buildSections(game, ship, pilot, aft);
  game.alter(game.state, { ships: [...game.state.ships, ship] });
  ship.shields = shieldValueOf(game, ship);
  if (ship.sections) ship.energy = energyLimitOf(game, ship);
  return ship;
}
