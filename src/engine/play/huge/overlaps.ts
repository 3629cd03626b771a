import {
  type Call,
  findPiece,
  type Flow,
  Game,
  into,
  outlinesOfPieces,
  type Preventable,
  removePiece,
  type Ship,
  type ShipEvent,
  shipStep,
  timing,
} from '../../core/index.js';
import {
  basesOverlap,
  type End,
  ENDS,
  gapBetween,
  type Outline,
  outlineOf,
  partOf,
  TOLERANCE,
} from '../../geometry/index.js';
import { dealDamageCard, rollForDamage } from '../damage/damage.js';
import { destroyShip } from '../damage/destruction.js';
import { shipsAround } from '../table.js';
import { isCrippled, soundSections } from './sections.js';

declare module '../../core/hooks.js' {
  interface Timings {
    /** A huge ship has flattened an obstacle, and is to be dealt a face-up damage card for it. */
    wouldSufferObstacle: ShipEvent & Preventable & { section?: End };
  }
}

/** The ships that can stop this one. Only another huge ship stops a huge one. */
export const blockersOf = (game: Game, ship: Ship): Ship[] =>
  shipsAround(game, ship).filter((other) => !ship.sections || other.sections);

/** The one sound section that meets these outlines. Otherwise there is none, and the opponent will choose. */
function sectionMeeting(ship: Ship, ...outlines: Outline[]): End | undefined {
  const gap = (end: End): number =>
    Math.min(...outlines.map((outline) => gapBetween(outlineOf(partOf(ship, end)), outline)));
  const ends = ENDS.filter((end) => gap(end) <= Math.min(...ENDS.map(gap)) + TOLERANCE);
  return ends.length === 1 ? soundSections(ship).find((end) => ends.includes(end)) : undefined;
}

/** However many obstacles it lands on, the ship is dealt one card. */
export const flattenObstacle = shipStep<ShipEvent & { piece: string | string[]; section?: End; event?: Preventable }>(
  'flatten-obstacle',
  {
    remove: (game, { ship, piece: ids, section }) => {
      for (const piece of [ids].flat().flatMap((id) => findPiece(game, id) ?? [])) removePiece(game, piece);
      return into('event', timing('wouldSufferObstacle', { ship, section }));
    },
    damage: (_, { ship, section, event }) =>
      !event?.prevented && dealDamageCard({ ship, section, faceUp: true, cause: 'obstacle' }),
  },
);

const rollForCollision = (ship: Ship, dice: number, section?: End): Call =>
  rollForDamage({ ship: ship.id, dice, section, counted: ['hit', 'crit'], cause: 'rule' });

const dent = (ship: Ship, other: Ship): Call =>
  dealDamageCard({ ship: ship.id, section: sectionMeeting(ship, outlineOf(other)), faceUp: true, cause: 'rule' });

/** What follows at once from a maneuver that a huge ship made, or that ran into one. */
export function hugeOverlaps(game: Game, ship: Ship, touched: readonly Ship[], obstacles: readonly string[]): Flow {
  if (!ship.sections) return touched.some(({ sections }) => sections) && rollForCollision(ship, 1);
  const crushed = shipsAround(game, ship).filter((other) => !other.sections && basesOverlap(ship, other));
  for (const other of crushed) other.doomed = true;
  const flattened = obstacles.flatMap((id) => findPiece(game, id) ?? []);
  return [
    crushed.map(({ id }) => destroyShip({ ship: id })),
    crushed.map((other) =>
      rollForCollision(ship, other.base === 'large' ? 2 : 1, isCrippled(ship, 'fore') ? undefined : 'fore'),
    ),
    flattened.length > 0 &&
      flattenObstacle({
        ship: ship.id,
        piece: [...obstacles],
        section: sectionMeeting(ship, ...outlinesOfPieces(game, flattened)),
      }),
    touched.map((other) => [dent(ship, other), dent(other, ship)]),
  ];
}
