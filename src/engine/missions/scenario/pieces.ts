// A document's pieces and token ships, as the kit has them.
import { disc, forDrawing, type ManeuverId, rectangle } from '../../geometry/index.js';
import { MINE, SATELLITE, TOKEN_MANEUVERS, type TokenShip } from '../kit/index.js';
import type { PieceKind } from '../mission.js';
import type * as Format from './format/index.js';
import { readGame } from './game-reading.js';
import { clamp, listOf, type Script } from './script.js';

const CARDBOARD = { satellite: SATELLITE, mine: MINE };

/** A shape's name is the whole rulebook's, so only a cardboard token under its own name goes by one. */
function shapeFor(kind: string, shape: Format.Piece['shape'] = { radius: 15 }): Pick<PieceKind, 'shape' | 'outline'> {
  if (typeof shape !== 'string')
    return { shape: forDrawing('radius' in shape ? disc(shape.radius) : rectangle(shape.width, shape.length)) };
  const { outline = [] } = CARDBOARD[shape];
  return kind === shape ? { shape, outline } : { shape: forDrawing(outline) };
}

export const poseAt = ({ x, y, heading = 0 }: Format.Spot): { x: number; y: number; heading: number } => ({
  x: x + 0,
  y: y + 0,
  heading: heading + 0,
});

export function kindOf(script: Script, kind: string, { shape, obstacle, side, at }: Format.Piece): PieceKind {
  const target = Object.values(script.scenario.rules ?? {}).find(
    (rule): rule is Format.Attackable => 'attackable' in rule && rule.attackable === kind,
  );
  return {
    kind,
    ...shapeFor(kind, shape),
    ...(obstacle && { obstacle }),
    ...(side && side !== 'placer' && { side }),
    ...(at && { fixedAt: listOf(at).map(poseAt) }),
    ...(target && {
      stats: (game) => {
        const read = readGame(script, game);
        return {
          agility: clamp(read.number(target.agility ?? 0), 0, 12),
          hull: clamp(read.number(target.hull), 1, 100),
        };
      },
    }),
  };
}

export function tokenShipOf(script: Script, type: string, token: Format.TokenShip): TokenShip {
  const { name, side, size = { width: 40, length: 40 }, attack, agility, hull, shields = 0 } = token;
  return {
    type,
    name,
    side,
    footprint: size,
    stats: (game) => {
      const read = readGame(script, game, { side });
      return {
        attack: attack === undefined ? null : clamp(read.number(attack), 0, 12),
        agility: clamp(read.number(agility), 0, 12),
        hull: clamp(read.number(hull), 1, 100),
        shields: clamp(read.number(shields), 0, 100),
      };
    },
    flies: token.difficulty ?? 'white',
    maneuvers: token.maneuvers ? ([...new Set(token.maneuvers)] as ManeuverId[]) : TOKEN_MANEUVERS,
  };
}
