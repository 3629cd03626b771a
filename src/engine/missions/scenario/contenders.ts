// A side is out of a match once it has conceded, or met an objective that loses.
import type { Game, SideId } from '../../core/index.js';
import { sidesPlaying } from '../../play/index.js';
import { tallyOf } from '../kit/index.js';

export const outTally = (side: SideId): string => `${side}-eliminated`;

export const isOut = (game: Game, side: SideId): boolean => tallyOf(game, outTally(side)) > 0;

export const contendersIn = (game: Game): SideId[] => sidesPlaying(game).filter((side) => !isOut(game, side));
