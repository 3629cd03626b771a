import {
  type DieResult,
  findPiece,
  type Flow,
  type Game,
  type Ground,
  groundOfPiece,
  type Piece,
  type Query,
  type Ship,
  type ShipEvent,
  shipStep,
} from '../../core/index.js';
import {
  boundsMeet,
  boundsOf,
  distanceBetween,
  intersects,
  type Outline,
  overlapsOutline,
  type Pose,
} from '../../geometry/index.js';
import { rollForDamage } from '../damage/damage.js';
import { gainToken } from '../tokens/tokens.js';

declare module '../../core/hooks.js' {
  interface Queries {
    /** The results of the roll that hurt it. */
    obstacleDamage: Query<DieResult[], { piece: Piece }>;
  }
}

/** Those of `pieces` that the template or the ship's base meets, nearest to where it set out first. */
export function piecesMet(game: Game, ship: Ship, pieces: readonly Piece[], from: Pose, template: Outline): Piece[] {
  const around = boundsOf(template);
  const isMet = ({ outline, bounds }: Ground): boolean =>
    overlapsOutline(ship, outline, bounds) || (boundsMeet(around, bounds) && intersects(template, outline, bounds));
  const met = pieces.filter((piece) => isMet(groundOfPiece(game, piece)));
  return met.length < 2 ? met : met.sort((a, b) => distanceBetween(from, a.pose) - distanceBetween(from, b.pose));
}

export interface ObstaclesMet extends ShipEvent {
  obstacles: string[];
}

export const obstaclesOfKind = (game: Game, { obstacles }: ObstaclesMet, kind: Piece['obstacle']): string[] =>
  obstacles.filter((id) => findPiece(game, id)?.obstacle === kind);

export const stressFromDebris = (game: Game, met: ObstaclesMet): Flow =>
  obstaclesOfKind(game, met, 'debris').map(() => gainToken({ ship: met.ship, token: 'stress' }));

export const rollForObstacles = shipStep<ObstaclesMet>('roll-for-obstacles', {
  roll: (game, { ship, obstacles }) =>
    obstacles.map((id) => {
      const piece = findPiece(game, id);
      if (!piece) return null;
      const counted = game.query(
        'obstacleDamage',
        game.ship(ship),
        piece.obstacle === 'asteroid' ? ['hit', 'crit'] : ['crit'],
        { piece },
      );
      return counted.length > 0 && rollForDamage({ ship, dice: 1, counted, cause: 'obstacle' });
    }),
});

/** What obstacles do to a ship that meets them other than by a maneuver. */
export const sufferObstacles = (game: Game, met: ObstaclesMet): Flow =>
  met.obstacles.length > 0 && [stressFromDebris(game, met), rollForObstacles(met)];
