import { distanceBetween, type Point, RANGE_BAND, shifted } from '../geometry/index.js';
import type { DroppedKind } from '../play/index.js';
import { worthOfDamaging } from './attacks.js';
import type { Evaluator } from './evaluator.js';
import { plannedMove } from './forecast.js';
import { advance, facing } from './moves.js';
import { sum } from './situation.js';

/** A bomb is kept until it promises this much. */
const KEEP = 0.45;
const TOKEN_RADIUS = 17;

/** The worth of a bomb that goes off here when every ship has moved. */
export function worthOfBlast({ situation, unit, forecasts }: Evaluator, at: Point): number {
  const move = plannedMove(unit);
  const own = { unit, outcomes: [{ spot: move ? advance(unit.spot, move.end) : unit.spot, chance: 1 }] };
  return sum(
    [own, ...forecasts].flatMap(({ unit: victim, outcomes }) =>
      outcomes.map(({ spot, chance }) =>
        distanceBetween(at, spot) < RANGE_BAND + TOKEN_RADIUS + 1.1 * victim.box.halfWidth
          ? chance * worthOfDamaging(situation, victim)
          : 0,
      ),
    ),
  );
}

/** The worth of a mine here, to ships that it lands on or that are flying at it. */
function worthOfMine({ situation, forecasts }: Evaluator, at: Point): number {
  return sum(
    forecasts.map(({ unit, moving }) => {
      const gap = distanceBetween(at, unit.spot) - unit.box.halfWidth;
      const isComing = gap < 170 && facing(unit.spot, at) > 0.85 && unit.moves.length > 0;
      return 1.5 * worthOfDamaging(situation, unit) * (gap < 25 ? 1 : isComing ? (moving ? 0.6 : 0.35) : 0);
    }),
  );
}

export const worthOfTokenAt = (evaluator: Evaluator, { bomb }: DroppedKind, at: Point): number =>
  bomb?.mine === false ? worthOfBlast(evaluator, at) : worthOfMine(evaluator, at);

/** The worth of dropping a token behind the ship now. */
export function worthOfDrop(evaluator: Evaluator, token: DroppedKind): number {
  const { spot, box } = evaluator.unit;
  return worthOfTokenAt(evaluator, token, shifted(spot, 0, -(box.halfLength + 40 + token.depth))) - KEEP;
}
