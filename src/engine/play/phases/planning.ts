import {
  AGAIN,
  ask,
  type Game,
  isFlying,
  type Nothing,
  offer,
  type Prompt,
  type Ship,
  step,
  timing,
  tokensOn,
} from '../../core/index.js';
import type { Maneuver } from '../../geometry/index.js';
import { sizeOf } from '../stats.js';
import { shipsInPlay } from '../table.js';
import { DialPrompt } from './dial-prompt.js';

declare module '../../core/hooks.js' {
  interface Timings {
    startOfPlanning: Nothing;
    endOfPlanning: Nothing;
  }
  interface Checks {
    cannotBeAssigned: { maneuver: Maneuver };
    /** By an ability, once the dial has been set. */
    cannotRotateDialTo: { maneuver: Maneuver };
  }
}

export const isIonized = (ship: Ship): boolean =>
  !ship.sections && tokensOn(ship, 'ion') >= (sizeOf(ship) === 'small' ? 1 : 2);

/** Token ships choose their moves as they make them. */
const needsDial = (ship: Ship): boolean => isFlying(ship) && typeof ship.card === 'string' && !ship.round.ionized;

function confirmPrompt(game: Game, seat: number, ships: readonly Ship[], confirmed: number[]): Prompt {
  const confirm = offer('confirm', 'Confirm', () => {
    confirmed.push(seat);
    game.emit('dials-confirmed', { seat, side: ships[0]?.side ?? '' });
    return AGAIN;
  });
  const changes = ships.map((ship) =>
    offer(`change:${ship.id}`, `Change the dial of ${ship.name}`, () => {
      ship.dial = null;
      game.emit('dial-cleared', { ship: ship.id });
      return AGAIN;
    }),
  );
  return {
    key: `confirm:${seat}`,
    seat,
    kind: 'confirm-dials',
    question: 'confirm-dials',
    prompt: 'Are your dials final?',
    offers: [confirm, ...changes],
  };
}

export const planningPhase = step<{ confirmed: number[] }>('planning-phase', {
  start: () => timing('startOfPlanning', {}),
  ionize: (game) => {
    for (const ship of shipsInPlay(game)) ship.round.ionized = isIonized(ship);
  },
  dials: (game, { confirmed }) => {
    const { seats, ships } = game.state;
    const prompts: Prompt[] = [];
    for (let seat = 0; seat < seats.length; seat++) {
      const planned = ships.filter((ship) => ship.seat === seat && needsDial(ship));
      for (const ship of planned) if (!ship.dial) prompts.push(new DialPrompt(game, ship));
      if (planned.length > 0 && planned.every(({ dial }) => dial) && !confirmed.includes(seat))
        prompts.push(confirmPrompt(game, seat, planned, confirmed));
    }
    return ask(...prompts);
  },
  end: () => timing('endOfPlanning', {}),
});
