import type { Difficulty } from '../../catalog/index.js';
import {
  type Call,
  type Context,
  effect,
  type Hooks,
  isStressed,
  type ShipEvent,
  type Span,
} from '../../core/index.js';
import { type Maneuver, type ManeuverId, maneuverOf } from '../../geometry/index.js';
import { courseFor, executeManeuver, maneuverChoice, type ManeuverEvent } from '../../play/index.js';
import { must, type Predicate } from './abilities.js';

/** "Treat these maneuvers as" a colour. */
export const treats = (colour: Difficulty, applies: (maneuver: Maneuver) => boolean): Hooks => ({
  treatedAs: (colours, { event }) => (applies(event.maneuver) ? [...colours, colour] : colours),
});

export const recoloured = effect('maneuver-treated-as', {
  treatedAs: (colours, { event, effect: { data } }) => {
    const [maneuver, colour] = data as [ManeuverId, Difficulty];
    return event.maneuver.id === maneuver ? [...colours, colour] : colours;
  },
});

/** Treats one maneuver of yours as a colour for a while. */
export const treatManeuverAs = (
  { source, self }: Context<unknown>,
  maneuver: ManeuverId,
  colour: Difficulty,
  until: Span,
): Call => recoloured({ source, target: self.id, until, data: [maneuver, colour] });

/** The maneuver just executed was of one of these colours. */
export const flew =
  (...colours: Difficulty[]): Predicate<ManeuverEvent> =>
  ({ event }) =>
    colours.includes(event.difficulty);

export const flewAtSpeed =
  (...speeds: number[]): Predicate<ManeuverEvent> =>
  ({ event }) =>
    speeds.includes(maneuverOf(event.maneuver).speed);

/** It overlapped neither a ship nor an obstacle. */
export const wasClear = ({ overlapped, obstacles }: ManeuverEvent): boolean =>
  overlapped.length + obstacles.length === 0;

/** Another ship's maneuver has made it overlap yours. */
export const ranIntoYou: Predicate<ManeuverEvent> = ({ event, self }) => event.overlapped.includes(self.id);

const AILERON_MOVES: ManeuverId[] = ['1-straight', '1-bank-left', '1-bank-right'];

/** The speed 1 maneuver that ailerons force on a ship before it reveals its dial. */
export const AILERONS: Hooks = {
  traits: { movesBeforeDial: AILERON_MOVES },
  beforeReveal: must<ShipEvent>({
    purpose: 'maneuver',
    when: ({ self }) => !isStressed(self),
    choices: ({ game, self }) =>
      AILERON_MOVES.map((maneuver) => maneuverChoice(game, self, { maneuver, difficulty: 'white' }, 'execute')),
    do: ({ game, self, choice }) =>
      executeManeuver({
        ship: self.id,
        course: { ...courseFor(game, self, choice as ManeuverId, 'white'), offDial: true },
      }),
  }),
};
