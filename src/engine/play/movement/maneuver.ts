import type { DialEntry, Difficulty } from '../../catalog/index.js';
import {
  ask,
  type Choice,
  copyJson,
  type Course,
  finish,
  type Flow,
  type Game,
  isStressed,
  type Nothing,
  offer,
  type Query,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
  timing,
} from '../../core/index.js';
import {
  fly,
  type Maneuver,
  type ManeuverId,
  maneuverOf,
  nearestIn,
  poseAfter,
  tallonSlides,
} from '../../geometry/index.js';
import { blockersOf, hugeOverlaps } from '../huge/overlaps.js';
import { shipsAround } from '../table.js';
import { gainToken, removeToken } from '../tokens/tokens.js';
import { moveShip } from './move.js';
import { obstaclesOfKind, rollForObstacles, stressFromDebris } from './obstacles.js';

export interface ManeuverEvent extends ShipEvent {
  maneuver: ManeuverId;
  difficulty: Difficulty;
  /** Whether it was the maneuver of the ship's activation, and not one from an action or a card. */
  fromDial: boolean;
  offDial?: true;
  /** The ships that it ran into. */
  overlapped: ShipId[];
  obstacles: string[];
  /** Its stress check has been put off, and `stressChecked` is still to come. */
  stressLater?: boolean;
}

declare module '../../core/hooks.js' {
  interface Timings {
    afterManeuver: ManeuverEvent;
    /** Only after a stress check that was put off. */
    stressChecked: ShipEvent;
  }
  interface Queries {
    /** The colours that cards treat a maneuver as. Where they disagree, the hardest wins. */
    treatedAs: Query<Difficulty[], { maneuver: Maneuver; printed: Difficulty }>;
  }
  interface Checks {
    fliesRedWhileStressed: Nothing;
    /** By an action or a card, besides the maneuver on its dial. */
    cannotExecute: { maneuver: Maneuver };
  }
}

export type ManeuverChoice = Choice & Pick<Course, 'difficulty'> & { label: string };

const HARDEST_FIRST: Difficulty[] = ['red', 'white', 'green'];

export function difficultyOf(game: Game, ship: Ship, maneuver: ManeuverId, printed: Difficulty): Difficulty {
  const colours = game.query('treatedAs', ship, [], { maneuver: maneuverOf(maneuver), printed });
  return colours.length === 0 ? printed : (HARDEST_FIRST.find((colour) => colours.includes(colour)) ?? printed);
}

/** Whether stress keeps the ship from a maneuver of this colour. */
export const isTooHard = (game: Game, ship: Ship, difficulty: Difficulty): boolean =>
  difficulty === 'red' && isStressed(ship) && !game.holds('fliesRedWhileStressed', ship);

export const canExecute = (game: Game, ship: Ship, maneuver: ManeuverId): boolean =>
  !game.holds('cannotExecute', ship, { maneuver: maneuverOf(maneuver) });

/** A maneuver as one way of using an ability, in the colour that it would be flown at. */
export function maneuverChoice(
  game: Game,
  ship: Ship,
  { maneuver, difficulty }: DialEntry,
  verb: string,
): ManeuverChoice {
  return {
    id: maneuver,
    label: `${verb} ${maneuverOf(maneuver).label}`,
    maneuver,
    difficulty: difficultyOf(game, ship, maneuver, difficulty),
    pose: poseAfter(ship, maneuverOf(maneuver)),
  };
}

export function checkPilotStress({ ship, difficulty }: Pick<ManeuverEvent, 'ship' | 'difficulty'>): Flow {
  if (difficulty === 'red') return gainToken({ ship, token: 'stress' });
  return difficulty === 'green' && removeToken({ ship, token: 'stress' });
}

/** Whether the maneuver met something that makes a ship skip its action step. */
export const costsAction = (game: Game, flown: ManeuverEvent): boolean =>
  flown.overlapped.length + obstaclesOfKind(game, flown, 'asteroid').length > 0;

interface Execution extends ShipEvent {
  /** With the colour that it is flown at, cards already counted. */
  course: Course;
  /** The parts that the caller will see to itself, later. */
  leave?: ('stress' | 'abilities' | 'obstacle-rolls')[];
  fromDial?: boolean;
  slide?: number;
  event?: ManeuverEvent;
}

const flownAs = ({ maneuver, shape }: Course): Maneuver =>
  shape ? { ...maneuverOf(maneuver), shape } : maneuverOf(maneuver);

/** The result is what happened, unless the ship did not survive it. */
export const executeManeuver = shipStep<Execution>('execute-maneuver', {
  slide: (game, locals) => {
    const maneuver = flownAs(locals.course);
    if (maneuver.kind !== 'tallon') return null;
    const ship = game.ship(locals.ship);
    const intervals = tallonSlides(ship, maneuver, shipsAround(game, ship));
    if (intervals.length === 0) return null;
    const slide = nearestIn(intervals, 0);
    const details = {
      pose: poseAfter(ship, maneuver, slide),
      input: { type: 'slide' as const, intervals, default: slide },
    };
    const place = offer('slide', 'Finish the Tallon roll', (input) => void (locals.slide = Number(input)), details);
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: ship.id,
      question: 'slide-tallon-roll',
      prompt: `${ship.name}: slide along the template's end`,
      offers: [place],
    });
  },
  move: (game, locals) => {
    const { maneuver, difficulty } = locals.course;
    const ship = game.ship(locals.ship);
    const flown = flownAs(locals.course);
    const flight = fly(ship, flown, blockersOf(game, ship), locals.slide);
    const { obstacles, flow } = moveShip(game, ship, flight, { kind: 'maneuver', maneuver, difficulty }, flown);
    if (locals.fromDial || ship.round.speed === null) ship.round.speed = maneuverOf(maneuver).speed;
    const overlapped = flight.touching.map(({ id }) => id);
    locals.event = { ship: ship.id, maneuver, difficulty, fromDial: locals.fromDial ?? false, overlapped, obstacles };
    if (locals.course.offDial) locals.event.offDial = true;
    if (locals.leave?.includes('stress')) locals.event.stressLater = true;
    return [hugeOverlaps(game, ship, flight.touching, obstacles), flow];
  },
  resolve: (game, { event, leave = [] }) =>
    event && [
      !leave.includes('stress') && [checkPilotStress(event), stressFromDebris(game, event)],
      !leave.includes('abilities') && timing('afterManeuver', copyJson(event)),
      !leave.includes('obstacle-rolls') && event.obstacles.length > 0 && rollForObstacles(event),
      finish(event),
    ],
});

/** The course of a maneuver that a card or an action calls for in a stated colour. */
export const courseFor = (game: Game, ship: Ship, maneuver: ManeuverId, printed: Difficulty): Course => ({
  maneuver,
  difficulty: difficultyOf(game, ship, maneuver, printed),
});
