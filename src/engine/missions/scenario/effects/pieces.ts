// Effects on pieces that are on the table or aboard a ship.
import { addPiece, type Game, type Piece, removePiece, shapeOf, type Ship } from '../../../core/index.js';
import { boundsOf, type Footprint, type ManeuverId, type Pose, RANGE_BAND, shifted } from '../../../geometry/index.js';
import { poseAtGuides, settle } from '../../../play/index.js';
import {
  addMarks,
  blank,
  detonateMine,
  fixtureOf,
  flyPiece,
  fortify,
  marksOn,
  setMark,
  unfortify,
} from '../../kit/index.js';
import type { PieceKind } from '../../mission.js';
import type * as Format from '../format/index.js';
import { poseAt } from '../pieces.js';
import { clamp } from '../script.js';
import { afford, type Compiler, piecesIn, type Run, shipsIn, upTo } from './act.js';

export const pickUp: Compiler<Format.PickUp> =
  ({ pickUp: things, by }) =>
  (run) => {
    const { game, read } = run;
    const [[ship], pieces] = [
      shipsIn(run, by),
      piecesIn(run, things).filter(({ kind }) => read.script.kinds.has(kind)),
    ];
    for (const piece of ship ? afford(run, pieces, 100) : []) {
      unfortify(game, piece);
      removePiece(game, piece);
      if (ship) addMarks(game, ship, piece.kind);
    }
    return null;
  };

function footprintOf(game: Game, piece: Pick<Piece, 'shape'>): Footprint {
  const { left, right, bottom, top } = boundsOf(shapeOf(game, piece));
  return { width: right - left, length: top - bottom };
}

const STRAIGHT_1 = 0.4 * RANGE_BAND;

/** Where a bomb would land, but never off the table. */
function behind(game: Game, ship: Ship, kind: PieceKind): Pose {
  const { width, height } = game.state.area;
  const reach = footprintOf(game, kind).length / 2;
  const { x, y, heading } = shifted(poseAtGuides(ship, 'rear'), 0, STRAIGHT_1 + reach);
  return { x: clamp(x, reach, width - reach), y: clamp(y, reach, height - reach), heading };
}

const MOST_DROPPED = 12;

export const drop: Compiler<Format.Drop> =
  ({ drop: name, from, to, at }, { script }) =>
  (run) => {
    const { game } = run;
    const kind = script.kinds.get(name);
    const carriers = shipsIn(run, from).filter((ship) => marksOn(ship, name) > 0);
    const [heir] = to ? shipsIn(run, to) : [];
    for (const ship of kind ? afford(run, carriers, 200 * MOST_DROPPED) : []) {
      const count = marksOn(ship, name);
      setMark(game, ship, name, 0);
      if (heir) addMarks(game, heir, name, count);
      for (let left = heir ? 0 : Math.min(count, MOST_DROPPED); kind && left > 0; left--) {
        const side = script.scenario.pieces?.[name]?.side === 'placer' && { side: ship.side };
        fortify(
          game,
          addPiece(game, { ...blank(kind), ...side, pose: at ? poseAt(at) : behind(game, ship, kind) }),
          kind,
        );
      }
    }
    return null;
  };

export const move: Compiler<Format.Move> = ({ move: things, maneuver, offTable }, site) => {
  const gone = site.block('off-table', offTable);
  return (run) => {
    const { game, read } = run;
    return afford(run, piecesIn(run, things), 200).map((piece) => {
      const hull = fixtureOf(game, piece);
      const isGone = flyPiece(game, piece, footprintOf(game, piece), maneuver as ManeuverId).length > 0;
      if (hull) hull.pose = { ...piece.pose };
      if (isGone) unfortify(game, piece);
      return isGone && gone(read.scope);
    });
  };
};

/** The ships that the blast of a piece would catch. */
export const caughtBy = (run: Run, piece: string, { range = 1 }: Format.Detonate): Ship[] =>
  shipsIn({ ...run, read: run.read.with({ piece }) }, { is: 'all-ships', near: 'this-piece', range });

export const detonate: Compiler<Format.Detonate> = (effect) => (run) => {
  const dice = upTo(run, effect.dice, 12);
  return piecesIn(run, effect.detonate).map(({ id }) => {
    const ships = afford(run, caughtBy(run, id, effect), 300 * dice).map((ship) => ship.id);
    return [detonateMine({ mine: id, ships, dice }), !run.game.attack && settle(run.game)];
  });
};
