import { shipType, wholeShipOf } from '../../catalog/index.js';
import { type Game, outlineOfPiece, type Piece, type Ship, type SideId, type Token } from '../../core/index.js';
import { outlineOf } from '../../geometry/index.js';
import { agilityOf, damageCardsOn, hullLeft, pilotOf, sizeOf, skillOf } from '../../play/index.js';
import { isDestroyed, scoreOf } from '../kit/index.js';
import { pointLimitOf } from './forces.js';
import { inWords, type Script } from './script.js';
import { numberInId, type Table, type Thing } from './table.js';
import { spend } from './work.js';

function statOf(game: Game, ship: Ship, name: string): number {
  switch (name) {
    case 'hull':
      return isDestroyed(ship) ? 0 : hullLeft(game, ship);
    case 'shields':
    case 'points':
      return ship[name];
    case 'damage':
      return damageCardsOn(ship).length;
    case 'skill':
      return skillOf(game, ship);
    case 'agility':
      return agilityOf(game, ship);
    case 'speed':
      return ship.round.speed ?? 0;
    case 'number':
      return numberInId(ship.id);
    default:
      return ship.tokens[name as Token] ?? 0;
  }
}

/** A piece with a hull that has been destroyed is still known by that hull. */
export function thingOfShip({ kinds, scenario }: Script, game: Game, ship: Ship): Thing {
  const { id, name, card, fixture, status, marks, squad, touching, pose } = ship;
  const pilot = pilotOf(ship);
  const kind = typeof card === 'string' ? wholeShipOf(shipType(pilot?.ship ?? '')) : card.type;
  const isNeutral = fixture && kinds.has(kind) && !scenario.pieces?.[kind]?.side;
  return {
    id,
    name,
    sort: pilot ? 'ship' : fixture ? 'piece' : 'token-ship',
    kind,
    status,
    side: isNeutral ? undefined : ship.side,
    marks,
    pilot: pilot?.xws,
    size: sizeOf(ship),
    squad,
    touching,
    pose,
    outline: () => outlineOf(ship),
    stat: (value) => statOf(game, ship, value),
  };
}

function thingOfPiece(game: Game, piece: Piece, hull: Ship | undefined): Thing {
  const { id, kind, side, marks, pose, obstacle } = piece;
  return {
    id,
    name: inWords(id),
    sort: 'piece',
    kind,
    status: hull?.status ?? 'in-play',
    side,
    marks,
    isObstacle: obstacle !== undefined,
    pose,
    outline: () => outlineOfPiece(game, piece),
    stat: (value) => (hull ? statOf(game, hull, value) : value === 'number' ? numberInId(id) : 0),
  };
}

function thingsIn(script: Script, game: Game): Thing[] {
  const { ships, pieces } = game.state;
  spend(script, game, 3 * (ships.length + pieces.length));
  const hulls = new Map(ships.flatMap((ship) => (ship.fixture ? [[ship.id, ship] as const] : [])));
  const onTable = pieces.map((piece) => thingOfPiece(game, piece, hulls.get(piece.id)));
  for (const { id } of pieces) hulls.delete(id);
  return [
    ...ships.filter(({ id, fixture }) => !fixture || hulls.has(id)).map((ship) => thingOfShip(script, game, ship)),
    ...onTable,
  ];
}

/** Two sides score as in the standard game. Among more, a ship's points go to the side that destroyed it. */
function pointsDestroyedBy(script: Script, game: Game, side: SideId): number {
  const { sides, ships, options } = game.state;
  spend(script, game, 10 * ships.length);
  if (sides.length === 2) return scoreOf(game, side, pointLimitOf(script, game.opponentOf(side), options));
  return ships
    .filter((ship) => isDestroyed(ship) && ship.side !== side && ship.destroyedBy)
    .filter(({ destroyedBy = '' }) => game.ship(destroyedBy).side === side)
    .reduce((sum, { points }) => sum + points, 0);
}

export const lastDamagerNote = (id: string): string => `last-damaged:${id}`;

export function gameTable(script: Script, game: Game): Table {
  const { round, options, tallies, notes } = game.state;
  let things: Thing[] | undefined;
  return {
    round,
    options,
    tallies,
    sides: game.sideOrder,
    things: () => (things ??= thingsIn(script, game)),
    lastDamagerOf: (id) => notes[lastDamagerNote(id)] as string | undefined,
    pointsDestroyedBy: (side) => pointsDestroyedBy(script, game, side),
    spend: (units) => spend(script, game, units),
  };
}
