import { Game, type Ship } from '../../core/index.js';
import { type Objective, settle } from '../../play/index.js';
import { addToTally, always, flyingFor, tallyOf } from '../kit/index.js';
import type { SpecialRule } from '../mission.js';
import { isInTrench } from './board.js';
import { directionOf } from './direction.js';

/** With no run by the end of this round, a clock that waits for one starts anyway. */
const LATEST_START = 12;

export const firstRunOf = (game: Game): number | null => tallyOf(game, 'first-run-in-round') || null;

function lastRound(game: Game): number {
  const { clock, clockRounds } = game.state.options;
  return Number(clockRounds) + (clock === 'from-start' ? 0 : Math.min(firstRunOf(game) ?? LATEST_START, LATEST_START));
}

const isOnARun = (game: Game, ship: Ship): boolean => isInTrench(ship) && directionOf(game, ship) === 270;

export const HOLD_OUT: Objective = {
  id: 'hold-out',
  side: 'imperial',
  text: "Keep the exhaust port whole until the clock's last round ends.",
  progress: (game) => ({
    done: Math.min(lastRound(game) - 1, Math.max(0, game.state.round - 1)) + tallyOf(game, 'time-up'),
    needed: lastRound(game),
  }),
};

export const CLOCK: SpecialRule = {
  text: 'A trench run begins when a Rebel ship is in the trench, heading for the port. The options say how many rounds the clock runs, and from when.',
  hooks: {
    settled: always(
      ({ game }) => addToTally(game, 'first-run-in-round', game.state.round),
      ({ game }) => firstRunOf(game) === null && flyingFor(game, 'rebel').some((ship) => isOnARun(game, ship)),
    ),
    roundOver: always(
      ({ game }) => {
        addToTally(game, 'time-up');
        return settle(game);
      },
      ({ game }) => game.state.round >= lastRound(game),
    ),
  },
};
