import {
  ask,
  Ask,
  Context,
  type Flow,
  Game,
  type Input,
  type Offer,
  type PoseInput,
  type Ship,
} from '../../core/index.js';
import {
  footprintOf,
  forDrawing,
  legalIntervals,
  type ManeuverId,
  maneuverOf,
  nearestIn,
  type Pose,
  poseAfter,
  rectangle,
  tidyPose,
  TOLERANCE,
} from '../../geometry/index.js';
import { courseToFly, destroyShip, gainToken, outlineOfRegion, type RevealEvent } from '../../play/index.js';
import { always, isMarked, markedShips, noteMark } from '../kit/index.js';
import type { SpecialRule } from '../mission.js';
import {
  AREA,
  axisOf,
  BETWEEN_WALLS,
  CENTRE_LINE,
  HALFWAY,
  isBetweenWalls,
  isFree,
  isInTrench,
  TRENCH,
  WALLS,
} from './board.js';
import { setDirection } from './direction.js';
import { setLevel, shift } from './levels.js';

const JUST_ENTERED = 'just-entered';
const MOST_OFF_AXIS = 45;
/** The rear guides must stay on the table. */
const GUIDE_ROOM = 2.7;

const isStraightOrBank = (maneuver: ManeuverId | undefined): boolean =>
  maneuver !== undefined && ['straight', 'bank'].includes(maneuverOf(maneuver).kind);

export const hasJustEntered = (ship: Ship): boolean => isMarked(ship, JUST_ENTERED);

function canDive({ game, self, event }: Context<RevealEvent>): boolean {
  const { maneuver } = courseToFly(game, self, event.course);
  if (isInTrench(self) || !self.dial || !isStraightOrBank(maneuver)) return false;
  const end = poseAfter(self, maneuverOf(maneuver));
  const axis = axisOf(end.heading);
  const lineWasAhead = axis === 270 ? self.pose.x >= HALFWAY - TOLERANCE : self.pose.x <= HALFWAY + TOLERANCE;
  return (
    lineWasAhead &&
    Math.abs(end.heading - axis) <= MOST_OFF_AXIS + TOLERANCE &&
    isBetweenWalls(self, end) &&
    isFree(game, self, TRENCH, end)
  );
}

export const DIVING: SpecialRule = {
  text: 'A ship that reveals a straight or a bank may dive, if it would end between the walls, clear of ships in the trench and within 45 degrees of its axis, and the halfway line was still ahead of it. It receives one stress after its action step.',
  hooks: {
    beforeManeuver: {
      mode: 'may',
      id: 'dive',
      label: 'Dive into the trench',
      quiet: true,
      when: canDive,
      do: ({ game, self, event }) => {
        setLevel(game, self, TRENCH);
        setDirection(
          game,
          self,
          axisOf(poseAfter(self, maneuverOf(courseToFly(game, self, event.course).maneuver)).heading),
        );
        noteMark(self, JUST_ENTERED, 1);
      },
    },
    activated: always(
      ({ self }) => gainToken({ ship: self.id, token: 'stress' }),
      ({ self }) => hasJustEntered(self),
    ),
    startOfPlanning: always(({ game }) =>
      markedShips(game, JUST_ENTERED).map((ship) => noteMark(ship, JUST_ENTERED, 0)),
    ),
  },
};

/** At the Imperial end if any place across the trench is free there, and otherwise at the first that is further in. */
function entryFor(game: Game, ship: Ship): Pose | undefined {
  const { width, length } = footprintOf(ship);
  for (let x = AREA.width - length / 2 - GUIDE_ROOM; x > length; x -= 5) {
    const poseAt = (offset: number): Pose => tidyPose({ x, y: CENTRE_LINE + offset, heading: 270 });
    const offsets = legalIntervals((WALLS.top - WALLS.bottom - width) / 2, (offset) =>
      isFree(game, ship, TRENCH, poseAt(offset)),
    );
    if (offsets.length > 0) return poseAt(nearestIn(offsets, 0));
  }
  return undefined;
}

function comeRound({ game, self: ship }: Context<unknown>): Flow | Ask {
  const entry = entryFor(game, ship);
  if (!entry) return destroyShip({ ship: ship.id, fled: true });
  const { width, length } = footprintOf(ship);
  const zone = { ...BETWEEN_WALLS, left: entry.x - length / 2, right: entry.x + length / 2 };
  const input: PoseInput = {
    type: 'pose',
    zone: [forDrawing(outlineOfRegion(zone))],
    shape: rectangle(width, length),
    facing: entry.heading,
    default: entry,
  };
  const inLine = (given: Input | undefined): Pose => ({ ...(given as Pose), x: entry.x });
  const objection = (given: Input): string | null => {
    const { x, heading } = given as Pose;
    if (heading !== entry.heading || Math.abs(x - entry.x) > 2 * GUIDE_ROOM)
      return `It enters at x = ${entry.x} with heading 270; only y is free`;
    if (!isBetweenWalls(ship, inLine(given))) return 'It must be wholly between the walls';
    return isFree(game, ship, TRENCH, inLine(given)) ? null : 'It would overlap another ship';
  };
  const enter: Offer = {
    option: { id: `place:${ship.id}`, label: 'Enter the trench', ship: ship.id, input },
    objection,
    take: (given) => {
      setLevel(game, ship, TRENCH);
      setDirection(game, ship, entry.heading);
      shift(game, ship, inLine(given));
    },
  };
  return ask({
    seat: ship.seat,
    kind: 'place',
    ship: ship.id,
    question: 'enter-trench',
    prompt: `${ship.name}: choose where it enters the trench`,
    offers: [enter],
  });
}

export const WRAP_AROUND: SpecialRule = {
  text: 'A straight or a bank over the Imperial end brings a ship back in the trench at that end, heading for the port, with no stress. Any other exit destroys it.',
  hooks: {
    wouldFlee: {
      ...always(
        ({ event }) => void (event.prevented = true),
        ({ event }) => event.edges.includes('right') && isStraightOrBank(event.maneuver),
      ),
      later: { enter: comeRound },
    },
  },
};
