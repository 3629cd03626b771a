import { Context, type Flow, type Game, type Ship, type ShipEvent, shipStep, type Timings } from '../../core/index.js';
import { footprintOf, type Maneuver, maneuverOf, type Pose, poseAfter, tidyPose } from '../../geometry/index.js';
import {
  checkDestroyed,
  courseToFly,
  gainToken,
  layDamageCard,
  removeDestroyed,
  rollForDamage,
  shipsInPlay,
} from '../../play/index.js';
import { always } from '../kit/index.js';
import type { SpecialRule } from '../mission.js';
import { isBetweenWalls, isFree, isInTrench, SURFACE, TRENCH, WALLS } from './board.js';
import { comesAbout, directionOf, setDirection } from './direction.js';
import { hasJustEntered } from './entering.js';
import { eject, makeRoom, setLevel, shift } from './levels.js';

const WALL_CARDS = 3;

const isBarred = ({ game, self, event: { maneuver } }: Context<{ maneuver: Maneuver }>): boolean =>
  isInTrench(self) &&
  (['turn', 'segnor', 'tallon'].includes(maneuver.kind) ||
    (maneuver.kind === 'bank' && comesAbout(game, self, poseAfter(self, maneuver).heading)));

/** Along the axis, and just far enough from the walls. */
function jinked(game: Game, ship: Ship): Pose {
  const half = footprintOf(ship).width / 2;
  const { x, y } = ship.pose;
  return tidyPose({
    x,
    y: Math.min(WALLS.top - half, Math.max(WALLS.bottom + half, y)),
    heading: directionOf(game, ship),
  });
}

/** The cards are laid on the ship directly, so that no ability can answer them. */
const hitWall = shipStep<ShipEvent>('hit-trench-wall', {
  crash: (game, { ship: id }) => {
    const ship = game.ship(id);
    for (let dealt = 0; dealt < WALL_CARDS; dealt++) layDamageCard(game, ship);
    return [checkDestroyed({ ship: id }), removeDestroyed({})];
  },
  eject: (game, { ship }) => eject(game, game.ship(ship)),
});

function afterMove({ game, self, event }: Context<Timings['moved']>): Flow {
  if (!isInTrench(self)) {
    if (event.overlapped.length > 0) makeRoom(game, self);
    return null;
  }
  const colliding = event.overlapped.length > 0 ? [self.id, ...event.overlapped] : [];
  return [
    colliding.map((ship) => rollForDamage({ ship, dice: 1, counted: ['hit', 'crit'], cause: 'rule' })),
    !isBetweenWalls(self) && hitWall({ ship: self.id }),
  ];
}

export const IN_THE_TRENCH: SpecialRule = {
  text: 'Ships on different levels have nothing to do with each other. In the trench a boost or barrel roll must end between the walls. Ending in a wall deals three face-down cards and ejects it. After an overlap both ships roll an attack die for damage.',
  hooks: {
    uses: [hitWall],

    cannotRepositionTo: ({ self, event }) => isInTrench(self) && !isBetweenWalls(self, event.pose),
    moved: always(afterMove),
  },
};

export const ONE_WAY: SpecialRule = {
  text: 'A ship keeps the direction that it entered the trench with. It cannot fly a turn, loop or roll there, be turned about by a card, or bank or boost past crosswise. If a bank that is already set takes it past, it ends on the surface.',
  hooks: {
    cannotBeAssigned: isBarred,
    cannotRotateDialTo: isBarred,
    cannotExecute: (context) =>
      isBarred(context) || (isInTrench(context.self) && context.event.maneuver.kind === 'koiogran'),
    cannotTurnAbout: ({ self }) => isInTrench(self),
    cannotRepositionTo: ({ game, self, event }) => comesAbout(game, self, event.pose.heading),
    settled: always(({ game }) =>
      shipsInPlay(game).map((ship) => isInTrench(ship) && setDirection(game, ship, directionOf(game, ship))),
    ),
    moved: always(
      ({ game, self }) => {
        setLevel(game, self, SURFACE);
        makeRoom(game, self);
      },
      ({ game, self }) => comesAbout(game, self, self.pose.heading),
    ),
  },
};

export const JINK: SpecialRule = {
  text: 'Jink action: a ship in the trench lines up with the direction that it entered with. After the round in which it entered, that costs one stress.',
  hooks: {
    action: {
      mode: 'may',
      id: 'jink',
      label: 'Jink',
      quiet: true,
      when: ({ game, self }) =>
        isInTrench(self) &&
        self.pose.heading !== directionOf(game, self) &&
        isFree(game, self, TRENCH, jinked(game, self)),
      choices: ({ game, self }) => [{ id: '', pose: jinked(game, self) }],
      do: ({ game, self }) => {
        shift(game, self, jinked(game, self));
        return !hasJustEntered(self) && gainToken({ ship: self.id, token: 'stress' });
      },
    },
  },
};

export const LEAVING: SpecialRule = {
  text: 'Climb action: a ship in the trench goes up to the surface, unless a ship is above it. A Koiogran turn lifts it too, and is flown on the surface.',
  hooks: {
    action: {
      mode: 'may',
      id: 'climb',
      label: 'Climb out of the trench',
      quiet: true,
      when: ({ game, self }) => isInTrench(self) && isFree(game, self, SURFACE),
      do: ({ game, self }) => setLevel(game, self, SURFACE),
    },
    beforeManeuver: always(
      ({ game, self }) => setLevel(game, self, SURFACE),
      ({ game, self, event }) =>
        isInTrench(self) && maneuverOf(courseToFly(game, self, event.course).maneuver).kind === 'koiogran',
    ),
  },
};
