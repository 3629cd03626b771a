// Ships that come back from destruction, or go over to another side.
import { type Game, type Piece, type Ship, type SideId } from '../../core/index.js';
import { ENDS } from '../../geometry/index.js';
import {
  cardOfSection,
  discardCardOn,
  dockedTo,
  energyLimitOf,
  hasTwoCards,
  shieldValueOf,
  takeFromDeck,
  takeLock,
} from '../../play/index.js';
import { fixtureOf } from './pieces.js';
import { assignShip, idlestSeatOf } from './seats.js';

/** Its damage cards were discarded as it was destroyed. */
export function revive(game: Game, ship: Ship): undefined {
  const gone = { leaving: undefined, destruction: undefined, destroyedBy: undefined, carrier: undefined };
  game.alter(ship, { status: 'reserve', doomed: false, ...gone });
  for (const end of ENDS) if (ship.sections) game.alter(ship.sections[end], { crippled: false });
  ship.shields = shieldValueOf(game, ship);
  if (hasTwoCards(ship)) ship.aftShields = cardOfSection(ship, 'aft').shields;
  if (ship.sections) ship.energy = energyLimitOf(game, ship);
  game.emit('ship-revived', { ship: ship.id });
}

/** Each side has a damage deck of its own. A card that the new one lacks becomes a face-down stand-in. */
function exchangeDamageCards(game: Game, ship: Ship, side: SideId): void {
  for (const condition of ship.conditions) discardCardOn(game, ship, condition);
  for (const damage of ship.damage) {
    if (damage.card === null || damage.section) continue;
    game.side(ship.side).discards.push(damage.card);
    if (!takeFromDeck(game.side(side), damage.card)) game.alter(damage, { card: null, faceUp: false });
  }
}

function handOver(game: Game, ship: Ship, side: SideId): void {
  for (const other of game.state.ships) while (takeLock(game, other, ship.id) || takeLock(game, ship, other.id));
  exchangeDamageCards(game, ship, side);
  const seat = idlestSeatOf(game, side);
  game.alter(ship, { side, squad: undefined });
  if (ship.fixture) ship.seat = seat;
  else assignShip(game, ship, seat);
}

export function changeSide(game: Game, thing: Ship | Piece, side: SideId): undefined {
  if (thing.side === side) return;
  game.emit('side-changed', { on: thing.id, side, formerSide: thing.side });
  if ('card' in thing) {
    for (const ship of [thing, ...dockedTo(game, thing)]) handOver(game, ship, side);
    return;
  }
  const hull = fixtureOf(game, thing);
  if (hull) handOver(game, hull, side);
  thing.side = side;
}
