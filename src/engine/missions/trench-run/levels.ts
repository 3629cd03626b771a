import { Game, isFlying, type Ship } from '../../core/index.js';
import { edgesCrossed, movedTo, type Pose, shifted } from '../../geometry/index.js';
import { reportShift, stopTouching, takeLock } from '../../play/index.js';
import { always, isMarked, markedShips, noteMark, setMark } from '../kit/index.js';
import type { SpecialRule } from '../mission.js';
import { AREA, isFree, isInTrench, PORT, SURFACE, TRENCH } from './board.js';

export const STAY_ON_TARGET = 'stay-on-target';
const EJECTED = 'ejected';

export function setLevel(game: Game, ship: Ship, level: string): undefined {
  stopTouching(game, ship);
  if (ship.level === level) return;
  ship.level = level;
  game.emit('level-changed', { ship: ship.id, level });
  if (level === TRENCH) return;
  setMark(game, ship, STAY_ON_TARGET, 0);
  while (takeLock(game, ship, PORT.kind));
}

export function shift(game: Game, ship: Ship, to: Pose): undefined {
  stopTouching(game, ship);
  reportShift(game, ship, 'mission', ship.pose, to);
  ship.pose = { ...to };
}

/** A ship that has come up under another slides back along its heading until it is clear; failing that, forward. */
export function makeRoom(game: Game, ship: Ship): undefined {
  if (isFree(game, ship, SURFACE)) return;
  for (const way of [-1, 1]) {
    for (let distance = 1; distance < AREA.width; distance++) {
      const pose = shifted(ship.pose, 0, way * distance);
      if (edgesCrossed(movedTo(ship, pose), AREA).length > 0) break;
      if (!isFree(game, ship, SURFACE, pose)) continue;
      shift(game, ship, pose);
      return;
    }
  }
}

export function eject(game: Game, ship: Ship): undefined {
  setMark(game, ship, EJECTED, 1);
  setLevel(game, ship, SURFACE);
  makeRoom(game, ship);
}

export const EJECTION: SpecialRule = {
  text: 'Any damage card ejects a ship from the trench, once that effect is over, and it performs no more actions that round. Leaving the trench in any way loses Stay on Target tokens and a lock on the port.',
  hooks: {
    damageCardDealt: always(
      ({ game, self }) => setMark(game, self, EJECTED, 1),
      ({ self }) => isInTrench(self),
    ),
    cannotAct: ({ self }) => isMarked(self, EJECTED),
    // A destroyed ship stays where it is for as long as simultaneous fire keeps it.
    settled: always(({ game }) =>
      markedShips(game, EJECTED).map((ship) => isFlying(ship) && !ship.doomed && isInTrench(ship) && eject(game, ship)),
    ),
    startOfPlanning: always(({ game }) => markedShips(game, EJECTED).map((ship) => noteMark(ship, EJECTED, 0))),
  },
};
