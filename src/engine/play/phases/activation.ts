import type { Difficulty } from '../../catalog/index.js';
import {
  AGAIN,
  copyJson,
  type Course,
  endSpan,
  finish,
  type Game,
  goTo,
  hasToken,
  into,
  type Nothing,
  type Query,
  type Reason,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
  step,
  timing,
  wording,
} from '../../core/index.js';
import { ENDS } from '../../geometry/index.js';
import { loseAction, performAction } from '../actions/actions.js';
import { settle } from '../ending.js';
import { energySteps } from '../huge/energy.js';
import { shedIonTokens } from '../huge/rules.js';
import { hasTwoCards } from '../huge/sections.js';
import {
  checkPilotStress,
  costsAction,
  difficultyOf,
  executeManeuver,
  isTooHard,
  type ManeuverEvent,
} from '../movement/maneuver.js';
import { rollForObstacles, stressFromDebris } from '../movement/obstacles.js';
import { decloak } from '../movement/token-moves.js';
import { dialOf } from '../stats.js';
import { shipsInPlay } from '../table.js';
import { takeTokens } from '../tokens/tokens.js';
import { askOrder, beginTurn, nextInOrder } from './turns.js';

/** Abilities change what is to be flown by changing `course`, whose colour is the printed one. */
export interface RevealEvent extends ShipEvent {
  course: Course;
}

declare module '../../core/hooks.js' {
  // In the order in which they come.
  interface Timings {
    startOfActivation: Nothing;
    activating: ShipEvent;
    beforeReveal: ShipEvent;
    /** "When you reveal" abilities that change the maneuver or its colour. */
    changeDial: RevealEvent;
    /** All other "when you reveal" abilities. */
    dialRevealed: RevealEvent;
    /** Setting `stressLater` moves the stress check to after the action step. */
    beforeManeuver: RevealEvent & { stressLater?: boolean };
    /** The last moment of a ship's activation. */
    activated: ShipEvent;
    /** `bombsDone` are those that have had their turn to detonate. */
    endOfActivation: { bombsDone?: string[] };
  }
  interface Queries {
    actionsPerTurn: Query<number>;
    /** Free actions that follow those, within the action step. */
    freeActionsPerTurn: Query<number>;
  }
}

/** What a stressed ship flies in place of a red maneuver. Nothing can alter it. */
const FORCED_COURSE: Course = { maneuver: '2-straight', difficulty: 'white', offDial: true };

/** The colour of a planned course, as cards now treat it. */
export const colourOf = (game: Game, ship: Ship, { maneuver, difficulty, alwaysRed }: Course): Difficulty =>
  alwaysRed ? 'red' : difficultyOf(game, ship, maneuver, difficulty);

/** What the ship would fly for a planned course as things stand. The ion maneuver is flown whatever its colour. */
export function courseToFly(game: Game, ship: Ship, planned: Course): Course {
  const difficulty = colourOf(game, ship, planned);
  const course = difficulty === planned.difficulty ? planned : { ...planned, difficulty };
  return ship.dial && isTooHard(game, ship, course.difficulty) ? FORCED_COURSE : course;
}

interface Activation extends ShipEvent {
  plan?: RevealEvent & { stressLater?: boolean };
  forced?: boolean;
  flown?: ManeuverEvent;
  actionsTaken?: number;
  acted?: boolean;
}

export const activate = shipStep<Activation>('activate', {
  begin: (game, { ship }) => [timing('activating', { ship }), game.ship(ship).dial && timing('beforeReveal', { ship })],
  reveal: (game, locals) => {
    const ship = game.ship(locals.ship);
    if (!ship.dial) {
      locals.plan = { ship: ship.id, course: { maneuver: '1-straight', difficulty: 'white', offDial: true } };
      return goTo('prepare');
    }
    const { maneuver } = ship.dial;
    ship.dial.revealed = true;
    game.emit('dial-revealed', { ship: ship.id, maneuver });
    const difficulty = dialOf(ship).find((entry) => entry.maneuver === maneuver)?.difficulty ?? 'white';
    return into('plan', timing('changeDial', { ship: ship.id, course: { maneuver, difficulty } }));
  },
  revealed: (game, locals) => {
    if (!locals.plan) return finish();
    locals.forced = courseToFly(game, game.ship(locals.ship), locals.plan.course) === FORCED_COURSE;
    return into('plan', timing('dialRevealed', copyJson(locals.plan), { mandatoryOnly: locals.forced }));
  },
  prepare: (_, { plan }) => plan && into('plan', timing('beforeManeuver', copyJson(plan))),
  maneuver: (game, { ship: id, plan, forced }) => {
    if (!plan) return finish();
    const course = forced ? FORCED_COURSE : courseToFly(game, game.ship(id), plan.course);
    return into(
      'flown',
      executeManeuver({
        ship: id,
        course,
        fromDial: true,
        leave: plan.stressLater ? ['obstacle-rolls', 'stress'] : ['obstacle-rolls'],
      }),
    );
  },
  land: (game, { ship: id, flown }) => {
    const ship = game.ship(id);
    if (!ship.dial) takeTokens(game, ship, 'ion');
    if (ship.sections) return [settle(game), flown && energySteps({ ship: id, maneuver: flown.maneuver })];
    if (flown && costsAction(game, flown))
      skipAction(game, ship, flown.overlapped.length > 0 ? 'bumped-ship' : 'hit-asteroid');
    return settle(game);
  },
  act: (game, locals) => {
    const { ship: id, actionsTaken = 0, acted } = locals;
    const ship = game.ship(id);
    if (hasTwoCards(ship)) {
      const section = ENDS[actionsTaken];
      locals.actionsTaken = actionsTaken + 1;
      return (
        section && !ship.round.skipsAction && [performAction({ ship: id, free: false, section }), settle(game), AGAIN]
      );
    }
    if (ship.round.skipsAction || acted === false) return null;
    const beyondUsual = actionsTaken - game.query('actionsPerTurn', ship, 1);
    if (beyondUsual >= game.query('freeActionsPerTurn', ship, 0)) return null;
    locals.actionsTaken = actionsTaken + 1;
    return [into('acted', performAction({ ship: id, free: beyondUsual >= 0 })), settle(game), AGAIN];
  },
  finish: (game, { flown, plan }) =>
    flown && [
      plan?.stressLater && [
        checkPilotStress(flown),
        stressFromDebris(game, flown),
        timing('stressChecked', { ship: flown.ship }),
      ],
      flown.obstacles.length > 0 && rollForObstacles(flown),
      timing('activated', { ship: flown.ship }),
    ],
});

/** The ship loses this round's action step, if that is still to come. */
export function skipAction(game: Game, ship: Ship, reason: Reason = 'forbidden'): undefined {
  const { round } = ship;
  const isToCome = !round.activated || (game.state.phase === 'activation' && game.state.active === ship.id);
  if (isToCome && !round.skipsAction) loseAction(game, ship, false, { reason });
  round.skipsAction = true;
}

export const skipActionStep = shipStep<ShipEvent>('skip-action-step', {
  skip: (game, { ship }) => skipAction(game, game.ship(ship)),
});

const hasMoveToMake = ({ dial, round }: Ship): boolean => !round.activated && (dial !== null || round.ionized);

/** Huge ships wait for all the others. */
function waitingToActivate(game: Game): Ship[] {
  const waiting = shipsInPlay(game).filter(hasMoveToMake);
  const smaller = waiting.filter(({ sections }) => !sections);
  return smaller.length > 0 ? smaller : waiting;
}

const NEXT_TO_DECLOAK = wording('order-decloak', 'Choose the ship that may decloak next');

const NEXT_TO_ACTIVATE = wording('order-activation', 'Choose the ship that activates next');

export const activationPhase = step<{ asked: ShipId[] }>('activation-phase', {
  start: (game) => [timing('startOfActivation', {}), settle(game)],
  decloak: (game, { asked }) => {
    const cloaked = shipsInPlay(game).filter((ship) => hasToken(ship, 'cloak') && !asked.includes(ship.id));
    return askOrder(game, nextInOrder(game, cloaked, 'lowest'), NEXT_TO_DECLOAK, (ship) => {
      asked.push(ship.id);
      return [decloak({ ship: ship.id }), AGAIN];
    });
  },
  next: (game) =>
    askOrder(game, nextInOrder(game, waitingToActivate(game), 'lowest'), NEXT_TO_ACTIVATE, (ship) => {
      beginTurn(game, ship);
      ship.round.activated = true;
      return activate({ ship: ship.id });
    }) ?? goTo('end'),
  'turn-over': (game) => {
    endSpan(game, 'turn');
    game.state.active = null;
    return [settle(game), goTo('next')];
  },
  end: (game) => {
    game.state.skillStep = null;
    shedIonTokens(game);
    return timing('endOfActivation', {});
  },
});
