import type { Game, Result, Ship, SideId } from '../../core/index.js';
import { endMatch, type Objective, type Progress, shipsInPlay, sidesPlaying, skillOf } from '../../play/index.js';
import type { PieceKind, SpecialRule } from '../mission.js';
import { tallyOf } from './marks.js';
import { piecesOf } from './pieces.js';
import { always } from './script.js';
import { isDestroyed, shipsOf } from './ships.js';

type Finder = (game: Game) => Ship[];

export const whether = (done: boolean): Progress => ({ done: Number(done), needed: 1 });

/** So many of these ships, or all of them, are destroyed. */
export const destroyed =
  (find: Finder, count?: number) =>
  (game: Game): Progress => ({
    done: find(game).filter(isDestroyed).length,
    needed: count ?? Math.max(1, find(game).length),
  });

export const escaped =
  (find: Finder) =>
  (game: Game): Progress =>
    whether(find(game).some(({ status }) => status === 'escaped'));

export const tallied =
  (tally: string, needed: number) =>
  (game: Game): Progress => ({ done: tallyOf(game, tally), needed });

/** Every piece of a kind has been taken off the table in the way that the tally counts. */
export const cleared =
  (tally: string, kind: PieceKind) =>
  (game: Game): Progress => ({
    done: tallyOf(game, tally),
    needed: Math.max(1, tallyOf(game, tally) + piecesOf(game, kind).length),
  });

const nameOfSide = (side: SideId): string =>
  side.replace(/(^|-)(.)/g, (_, gap: string, letter: string) => `${gap && ' '}${letter.toUpperCase()}`);

export const destroyAll = (side: SideId, enemy: SideId): Objective => ({
  id: `destroy-${enemy}-ships`,
  side,
  text: `Destroy every ${nameOfSide(enemy)} ship.`,
  progress: destroyed((game) => shipsOf(game, enemy)),
});

/** Whether ships of the pilot skill that is attacking have still to take their turns. */
export function isFireUnanswered(game: Game): boolean {
  const { phase, skillStep } = game.state;
  return (
    phase === 'combat' && shipsInPlay(game).some((ship) => !ship.round.engaged && skillOf(game, ship) === skillStep)
  );
}

export interface Endings {
  objectives: Objective[];
  /** No side can meet an objective any more. */
  isDead?: (game: Game) => boolean;
  /** A side that has dropped out can neither win nor draw. */
  isOut?: (game: Game, side: SideId) => boolean;
  /** What else a result holds when an objective is met. */
  details?: () => Pick<Result, 'score' | 'bonuses'>;
}

/** Ends the match if an objective is met. */
export function judge(game: Game, { objectives, isDead, isOut, details }: Endings): undefined {
  const contenders = sidesPlaying(game).filter((side) => !isOut?.(game, side));
  const waiting = isFireUnanswered(game);
  const met = objectives.filter(({ side, atOnce, progress }) => {
    if (!contenders.includes(side) || (waiting && !atOnce)) return false;
    const { done, needed } = progress(game);
    return done >= needed;
  });
  const sides = [...new Set(met.map(({ side }) => side))];
  if (sides.length > 1) endMatch(game, { winners: [], reason: 'objective', ...details?.() }, sides);
  else if (met[0]) endMatch(game, { winners: sides, reason: 'objective', objective: met[0].id, ...details?.() });
  else if (!waiting && isDead?.(game)) endMatch(game, { winners: [], reason: 'stalemate' }, contenders);
}

export const ENDING_TEXT =
  'Meeting an objective ends the match at once. It is a draw if opposing objectives are met together, or if the last round ends with none met.';

/** How every mission with objectives ends. */
export const endingRule = (endings: Endings): SpecialRule => ({
  text: ENDING_TEXT,
  hooks: {
    settled: always(({ game }) => judge(game, endings)),
    roundOver: always(({ game }) => {
      judge(game, endings);
      if (game.state.result || game.state.round < Number(game.state.options.maxRounds)) return;
      endMatch(
        game,
        { winners: [], reason: 'round-limit' },
        sidesPlaying(game).filter((side) => !endings.isOut?.(game, side)),
      );
    }),
  },
});
