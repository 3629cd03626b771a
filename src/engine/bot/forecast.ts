import { distanceBetween, type Point } from '../geometry/index.js';
import { advance, facing, isFlyable, type Move, moveOf, roomAt, type Spot } from './moves.js';
import { type Situation, sum } from './situation.js';
import { isIonized, type Unit } from './unit.js';

export interface Outcome {
  spot: Spot;
  chance: number;
}

/** Where a ship may stand when this round's moves are over. */
export interface Forecast {
  unit: Unit;
  /** It has a move still to make. */
  moving: boolean;
  outcomes: Outcome[];
  /** Its mean position and heading a round later. The less sure the heading, the smaller `sin` and `cos`. */
  later: Spot;
}

const MOST_OUTCOMES = 10;
/** How sharply a player is expected to favour the maneuvers that face the enemy. */
const AGGRESSION = 1.6;
const STRIDE = 110;

export function isYetToMove({ view }: Situation, unit: Unit): boolean {
  if (!unit.ship || (view.phase !== 'planning' && view.phase !== 'activation')) return false;
  const { set, revealed } = unit.ship.dial;
  if (view.phase === 'planning') return true;
  // A mission may have a huge ship show its dial early, and it still moves last.
  if (
    unit.ship.sections &&
    view.active !== unit.id &&
    !view.ships.some(({ id, sections }) => sections && id === view.active)
  )
    return set;
  return set ? !revealed : isIonized(unit);
}

/** The move that it is known to be about to make. */
export function plannedMove(unit: Unit): Move | undefined {
  const { maneuver, set } = unit.ship?.dial ?? {};
  if (!set && isIonized(unit)) return moveOf(unit.box, '1-straight', 'white');
  if (!maneuver) return undefined;
  return unit.moves.find((move) => move.maneuver.id === maneuver) ?? moveOf(unit.box, maneuver, 'white');
}

function likelyOutcomes(situation: Situation, unit: Unit): Outcome[] {
  const errand = situation.errandOf(unit);
  // A token ship has no dial to read, and one with somewhere to go mostly goes straight.
  if (unit.moves.length === 0)
    return [{ spot: errand ? advance(unit.spot, moveOf(unit.box, '2-straight', 'white').end) : unit.spot, chance: 1 }];
  const bounds = situation.boundsOf(unit);
  const rocks = situation.view.pieces.filter(({ obstacle, level }) => obstacle && level === unit.level);
  const goals: Point[] = errand
    ? [errand.aim(unit.spot, 0)]
    : situation.enemiesOf(unit).map(({ spot, moves }) => {
        const lead = moves.length > 0 ? STRIDE : 0;
        return { x: spot.x + lead * spot.sin, y: spot.y + lead * spot.cos };
      });
  const weighed = unit.moves
    .filter((move) => isFlyable(move, unit.stress))
    .map(({ end, difficulty }) => {
      const spot = advance(unit.spot, end);
      const appeal =
        AGGRESSION * Math.max(-1, ...goals.map((goal) => facing(spot, goal) - distanceBetween(spot, goal) / 600)) +
        (difficulty === 'red' ? -0.4 : difficulty === 'green' && unit.stress > 0 ? 1 : 0) -
        (rocks.some(({ pose }) => distanceBetween(pose, spot) < unit.box.halfWidth + 25) ? 2 : 0) -
        (roomAt(unit.box, spot, bounds) < 0 ? 8 : 0);
      return { spot, chance: Math.exp(appeal) };
    })
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_OUTCOMES);
  const total = sum(weighed.map(({ chance }) => chance));
  return weighed.map(({ spot, chance }) => ({ spot, chance: chance / total }));
}

/** Every ship that is weighed in one situation wants the forecasts of all the others. */
const KNOWN = new WeakMap<Unit, Forecast>();

export function forecastOf(situation: Situation, unit: Unit): Forecast {
  const forecast = KNOWN.get(unit) ?? workOut(situation, unit);
  KNOWN.set(unit, forecast);
  return forecast;
}

function workOut(situation: Situation, unit: Unit): Forecast {
  const moving = isYetToMove(situation, unit);
  const planned = moving ? plannedMove(unit) : undefined;
  const outcomes =
    moving && !planned
      ? likelyOutcomes(situation, unit)
      : [{ spot: planned ? advance(unit.spot, planned.end) : unit.spot, chance: 1 }];
  const mean = (key: keyof Spot): number => sum(outcomes.map(({ spot, chance }) => spot[key] * chance));
  const [sin, cos] = [mean('sin'), mean('cos')];
  const stride = unit.moves.length > 0 || situation.errandOf(unit) ? STRIDE : 0;
  const within = (value: number, limit: number): number => (stride ? Math.min(limit - 80, Math.max(80, value)) : value);
  const { width, height } = situation.view.area;
  const later = {
    x: within(mean('x') + stride * sin, width),
    y: within(mean('y') + stride * cos, height),
    heading: 0,
    sin,
    cos,
  };
  return { unit, moving, outcomes, later };
}
