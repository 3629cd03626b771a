import { type DieResult, findPiece, finish, into, removePiece, type ShipId, step } from '../../core/index.js';
import { disc } from '../../geometry/index.js';
import { countOf, rollDice, sufferDamage } from '../../play/index.js';
import type { PieceKind } from '../mission.js';
import { unfortify } from './pieces.js';

export const MINE: PieceKind = { kind: 'mine', shape: 'mine', outline: disc(16) };

/** Blows a piece up. One roll serves all the ships that it catches. */
export const detonateMine = step<{ mine: string; ships: ShipId[]; dice?: number; rolled?: DieResult[] }>(
  'detonate-mission-mine',
  {
    roll: (game, { mine, ships, dice = 3 }) => {
      const piece = findPiece(game, mine);
      if (!piece) return finish();
      game.emit('bomb-detonated', { piece: mine, kind: piece.kind, ships });
      return into('rolled', rollDice({ ship: null, kind: 'attack', count: dice, cause: 'rule' }));
    },
    blast: (game, { mine, ships, rolled = [] }) => {
      const piece = findPiece(game, mine);
      if (piece) {
        unfortify(game, piece);
        removePiece(game, piece);
      }
      return ships.map((ship) =>
        sufferDamage({ ship, hits: countOf(rolled, 'hit'), crits: countOf(rolled, 'crit'), cause: 'rule' }),
      );
    },
  },
);
