import { Context, type Flow, type Ship, type ShipEvent, shipStep, type Timings } from '../../core/index.js';
import { footprintOf, type Maneuver, maneuverOf, type Pose, tidyPose } from '../../geometry/index.js';
import {
  checkDestroyed,
  courseToFly,
  gainToken,
  layDamageCard,
  removeDestroyed,
  rollForDamage,
} from '../../play/index.js';
import { always } from '../kit/index.js';
import type { SpecialRule } from '../mission.js';
import { axisOf, isBetweenWalls, isFree, isInTrench, SURFACE, TRENCH, WALLS } from './board.js';
import { hasJustEntered } from './entering.js';
import { eject, makeRoom, setLevel, shift } from './levels.js';

const WALL_CARDS = 3;

const isTurnInTrench = ({ self, event }: Context<{ maneuver: Maneuver }>): boolean =>
  isInTrench(self) && ['turn', 'segnor', 'tallon'].includes(event.maneuver.kind);

/** Along the axis, and just far enough from the walls. */
function jinked(ship: Ship): Pose {
  const half = footprintOf(ship).width / 2;
  const { x, y, heading } = ship.pose;
  return tidyPose({ x, y: Math.min(WALLS.top - half, Math.max(WALLS.bottom + half, y)), heading: axisOf(heading) });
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
  text: 'Ships on different levels have nothing to do with each other. In the trench a ship cannot set a turn, loop or roll, and a boost or barrel roll must end between the walls. Ending in a wall deals three face-down cards and ejects it. After an overlap both ships roll an attack die for damage.',
  hooks: {
    uses: [hitWall],
    cannotBeAssigned: isTurnInTrench,
    cannotRotateDialTo: isTurnInTrench,
    cannotRepositionTo: ({ self, event }) => isInTrench(self) && !isBetweenWalls(self, event.pose),
    moved: always(afterMove),
  },
};

export const JINK: SpecialRule = {
  text: 'Jink action: a ship in the trench lines up with it. After the round in which it entered, that costs one stress.',
  hooks: {
    action: {
      mode: 'may',
      id: 'jink',
      label: 'Jink',
      quiet: true,
      when: ({ game, self }) =>
        isInTrench(self) && self.pose.heading !== axisOf(self.pose.heading) && isFree(game, self, TRENCH, jinked(self)),
      choices: ({ self }) => [{ id: '', pose: jinked(self) }],
      do: ({ game, self }) => {
        shift(game, self, jinked(self));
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
