import type { PrintedArc, RangeSpan } from '../catalog/index.js';
import {
  type Game,
  groundOfPiece,
  type Hindrance,
  isFlying,
  isInPlay,
  type Nothing,
  outlineOfPiece,
  type Piece,
  type Ship,
} from '../core/index.js';
import {
  type Arc,
  liesInArc,
  measureInArc,
  type Measurement,
  measureOutlines,
  outlineOf,
  overlapsOutline,
  rangeOf,
} from '../geometry/index.js';
import { measureInHugeArcs } from './huge/arcs.js';
import { arcsOf } from './stats.js';

declare module '../core/hooks.js' {
  interface Checks {
    /** The ship and the other thing cannot meet, shoot, lock or affect each other, however near they are. */
    isApartFrom: { other: Ship | Piece };
    ignoresObstacles: { piece: Piece };
    /** About a piece with a hull: bombs and splash damage catch it as they would a ship. */
    takesSplashDamage: Nothing;
  }
}

export const shipsInPlay = (game: Game): Ship[] => game.state.ships.filter(isFlying);

export const piecesExposed = (game: Game): Ship[] =>
  game.state.ships.filter((other) => other.fixture && isInPlay(other) && game.holds('takesSplashDamage', other));

export const canInteract = (game: Game, ship: Ship, other: Ship | Piece): boolean =>
  ship.level === other.level && !game.holds('isApartFrom', ship, { other });

/** Every other ship in play that this one can have anything to do with. */
export const shipsAround = (game: Game, ship: Ship): Ship[] =>
  game.state.ships.filter((other) => other !== ship && isFlying(other) && canInteract(game, ship, other));

export const enemiesOf = (game: Game, ship: Ship): Ship[] =>
  shipsAround(game, ship).filter(({ side }) => side !== ship.side);

export const OUT_OF_REACH: Hindrance = { reason: 'out-of-reach' };

/** The targets that a player would look for, including those that it can have nothing to do with. */
export const hostileShips = (game: Game, ship: Ship): Ship[] =>
  game.state.ships.filter(
    (other) => other.side !== ship.side && isInPlay(other) && (!other.fixture || canInteract(game, ship, other)),
  );

/** What the ship could lock or attack, range aside: enemy ships, and enemy pieces that have a hull. */
export const targetsOf = (game: Game, ship: Ship): Ship[] =>
  game.state.ships.filter((other) => other.side !== ship.side && isInPlay(other) && canInteract(game, ship, other));

export const otherFriendsOf = (game: Game, ship: Ship): Ship[] =>
  shipsAround(game, ship).filter(({ side }) => side === ship.side);

/** A ship is at Range 1 of itself. */
export const rangeBetween = (a: Ship, b: Ship): number => (a === b ? 1 : rangeOf(a, b));

export const rangeToPiece = (game: Game, ship: Ship, piece: Piece): number =>
  measureOutlines(outlineOf(ship), outlineOfPiece(game, piece)).range;

export const isInSpan = (range: number, { min, max }: RangeSpan): boolean => min <= range && range <= max;

export function regionsOf(ship: Pick<Ship, 'mobileArc'>, arc: PrintedArc): Arc[] {
  switch (arc) {
    case 'primary':
      return ['front'];
    case 'auxiliary-rear':
    case 'special':
      return ['rear'];
    case 'auxiliary-180':
      return ['front-left', 'front-right'];
    case 'mobile':
      return [ship.mobileArc ?? 'front'];
    case 'bullseye':
      return ['bullseye'];
  }
}

/** The shortest measurement to the target inside any of these arcs of the ship; null if it is in none. */
export function measureInArcs(
  ship: Ship,
  target: Ship,
  arcs: readonly PrintedArc[] = arcsOf(ship),
): Measurement | null {
  if (ship.sections) return arcs.includes('primary') ? measureInHugeArcs(ship, target) : null;
  let nearest: Measurement | null = null;
  for (const arc of arcs) {
    if (!arcsOf(ship).includes(arc)) continue;
    for (const region of regionsOf(ship, arc)) {
      const found = measureInArc(ship, region, target);
      if (found && (!nearest || found.distance < nearest.distance)) nearest = found;
    }
  }
  return nearest;
}

/** Those of these arcs of the ship that the target is in. */
export const arcsHolding = (ship: Ship, target: Ship, arcs: readonly PrintedArc[]): PrintedArc[] =>
  arcs.filter((arc) =>
    ship.sections
      ? measureInArcs(ship, target, [arc])
      : arcsOf(ship).includes(arc) && regionsOf(ship, arc).some((region) => liesInArc(ship, region, target)),
  );

export const piecesAround = (game: Game, ship: Ship): Piece[] =>
  game.state.pieces.filter((piece) => canInteract(game, ship, piece));

export const obstaclesAround = (game: Game, ship: Ship): Piece[] =>
  game.state.pieces.filter((piece) => piece.obstacle && canInteract(game, ship, piece));

/** The obstacles that can affect the ship just now. */
export const obstaclesFor = (game: Game, ship: Ship): Piece[] =>
  obstaclesAround(game, ship).filter((piece) => !game.holds('ignoresObstacles', ship, { piece }));

export function isOn(game: Game, ship: Ship, piece: Piece): boolean {
  const { outline, bounds } = groundOfPiece(game, piece);
  return overlapsOutline(ship, outline, bounds);
}

export const isOnAsteroid = (game: Game, ship: Ship): boolean =>
  obstaclesFor(game, ship).some((piece) => piece.obstacle === 'asteroid' && isOn(game, ship, piece));

/** Ends the ship's contacts: all, or those with the ships that it has `left`. */
export function stopTouching(game: Game, ship: Ship, left: (other: Ship) => boolean = () => true): void {
  for (const other of ship.touching.map((id) => game.ship(id)).filter(left)) {
    other.touching = other.touching.filter((id) => id !== ship.id);
    ship.touching = ship.touching.filter((id) => id !== other.id);
  }
}
