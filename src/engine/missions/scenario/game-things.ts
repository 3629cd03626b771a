// A game's ships and pieces, as a document's words read them.
import { pilotCard, shipType, type Size, wholeShipOf } from '../../catalog/index.js';
import { type Game, outlineOfPiece, type Piece, type Ship, type Token } from '../../core/index.js';
import { type Outline, outlineOf } from '../../geometry/index.js';
import { agilityOf, damageCardsOn, hullLeft, pilotOf, sizeOf, skillOf } from '../../play/index.js';
import { isDestroyed } from '../kit/index.js';
import { inWords, type Script } from './script.js';
import { numberInId, type Thing } from './table.js';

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

/** It reads the ship as that stands, so one serves for the whole match. A destroyed piece is still known by its hull. */
export class ShipThing implements Thing {
  readonly id: string;
  readonly sort: Thing['sort'];

  constructor(
    private readonly script: Script,
    private readonly game: Game,
    private readonly ship: Ship,
  ) {
    this.id = ship.id;
    this.sort = typeof ship.card === 'string' ? 'ship' : ship.fixture ? 'piece' : 'token-ship';
  }

  get name(): string {
    return this.ship.name;
  }

  get kind(): string {
    const { card } = this.ship;
    return typeof card === 'string' ? wholeShipOf(shipType(pilotCard(card).ship)) : card.type;
  }

  get status(): Thing['status'] {
    return this.ship.status;
  }

  get side(): Thing['side'] {
    const { kinds, scenario } = this.script;
    const isNeutral = this.sort === 'piece' && kinds.has(this.kind) && !scenario.pieces?.[this.kind]?.side;
    return isNeutral ? undefined : this.ship.side;
  }

  get marks(): Thing['marks'] {
    return this.ship.marks;
  }

  get pilot(): Thing['pilot'] {
    return pilotOf(this.ship)?.xws;
  }

  get size(): Size {
    return sizeOf(this.ship);
  }

  get squad(): Thing['squad'] {
    return this.ship.squad;
  }

  get touching(): string[] {
    return this.ship.touching;
  }

  get pose(): Thing['pose'] {
    return this.ship.pose;
  }

  outline(): Outline {
    return outlineOf(this.ship);
  }

  stat(name: string): number {
    return statOf(this.game, this.ship, name);
  }
}

class PieceThing implements Thing {
  readonly id: string;
  readonly kind: string;
  readonly sort = 'piece';

  constructor(
    private readonly game: Game,
    private readonly piece: Piece,
    private readonly hull: Ship | undefined,
  ) {
    this.id = piece.id;
    this.kind = piece.kind;
  }

  get name(): string {
    return inWords(this.id);
  }

  get status(): Thing['status'] {
    return this.hull?.status ?? 'in-play';
  }

  get side(): Thing['side'] {
    return this.piece.side;
  }

  get marks(): Thing['marks'] {
    return this.piece.marks;
  }

  get isObstacle(): boolean {
    return this.piece.obstacle !== undefined;
  }

  get pose(): Thing['pose'] {
    return this.piece.pose;
  }

  outline(): Outline {
    return outlineOfPiece(this.game, this.piece);
  }

  stat(name: string): number {
    return this.hull ? statOf(this.game, this.hull, name) : name === 'number' ? numberInId(this.id) : 0;
  }
}

/** The list is made again only when a ship or piece has come or gone, as a changed value may be asked for thousands of times. */
const LISTS = new WeakMap<Game, { ships: Ship[]; pieces: Piece[]; things: Thing[] }>();

const areSame = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((entry, index) => entry === b[index]);

export function thingsIn(script: Script, game: Game): readonly Thing[] {
  const { ships, pieces } = game.state;
  const known = LISTS.get(game);
  if (known && areSame(known.ships, ships) && areSame(known.pieces, pieces)) return known.things;
  const hulls = new Map(ships.flatMap((ship) => (ship.fixture ? [[ship.id, ship] as const] : [])));
  const onTable = pieces.map((piece) => new PieceThing(game, piece, hulls.get(piece.id)));
  for (const { id } of pieces) hulls.delete(id);
  // A piece that was picked up or removed has left its hull behind too, but was not destroyed.
  const others = ships.filter(({ id, fixture, doomed }) => !fixture || (doomed && hulls.has(id)));
  const things = [...others.map((ship) => new ShipThing(script, game, ship)), ...onTable];
  LISTS.set(game, { ships: [...ships], pieces: [...pieces], things });
  return things;
}
