import type { Option } from '../core/index.js';
import { hasTemplate, type Pose, shifted } from '../geometry/index.js';
import { Evaluator } from './evaluator.js';
import { isYetToMove, plannedMove } from './forecast.js';
import { advance, collide, type Move, moveOf, movesOf, roomAt, type Spot, spotAt } from './moves.js';
import { best, type Pausable, type Rated, type Situation } from './situation.js';
import { traitOf, type Unit, unitOf } from './unit.js';

/** How much two maneuvers may differ in worth and still be chosen between at random. */
const JITTER = 0.06;

export function moveIn({ box }: Unit, { maneuver, difficulty }: Option): Move | undefined {
  return maneuver && difficulty && hasTemplate(box.base, maneuver) ? moveOf(box, maneuver, difficulty) : undefined;
}

/** Where the ship may be when it reveals its dial. */
function startsOf(unit: Unit): Spot[] {
  const { spot, box, stress } = unit;
  const first = stress === 0 ? traitOf(unit, 'movesBeforeDial') : undefined;
  return first?.map((id) => advance(spot, moveOf(box, id, 'white').end)) ?? [spot];
}

/** For a dial, and for a token ship's move. */
export function* rateManeuvers(situation: Situation, own: Unit, jitter = JITTER): Pausable<Rated[]> {
  const { options } = situation.decision;
  // The options show what cards have done to the dial, which will mostly hold next round too.
  const dial = options.flatMap((option) => moveIn(own, option) ?? []);
  const unit = {
    ...own,
    moves: movesOf(
      own.box,
      dial.map(({ maneuver, difficulty }) => ({ maneuver: maneuver.id, difficulty })),
    ),
  };
  const evaluator = yield* Evaluator.of(situation, unit);
  const picks: Rated[] = [];
  for (const option of options) {
    const move = moveIn(unit, option);
    let worth = move ? -Infinity : evaluator.worthAt(unit.spot);
    for (const from of move ? startsOf(unit) : []) {
      const isOnTable = from === unit.spot || roomAt(unit.box, from, evaluator.flyer.table) >= 0;
      const first = from === unit.spot ? 0 : evaluator.terrain.roughCost(unit.spot, from);
      if (move && isOnTable) worth = Math.max(worth, evaluator.worthOf(move, from) - first);
      yield;
    }
    picks.push({ option, worth: worth + jitter * situation.jitter(option.id) });
  }
  return picks;
}

/** The worth of a place, for a ship that may still have its dial to fly from there. */
export function worthOfPlace(
  evaluator: Evaluator,
  spot: Spot,
  beforeDial = isYetToMove(evaluator.situation, evaluator.unit),
): number {
  const { unit, flyer } = evaluator;
  const planned = beforeDial ? plannedMove(unit) : undefined;
  if (!planned || roomAt(unit.box, spot, flyer.table) < -4) return evaluator.worthAt(spot);
  return evaluator.worthOf(planned, spot) - (spot === unit.spot ? 0 : evaluator.terrain.contact(spot, spot).cost);
}

/** The places that an option can end in: its own, and the two ends of its slide. */
export function placesOf({ pose, input }: Option & { pose: Pose }): { pose: Pose; input?: number }[] {
  if (input?.type !== 'slide') return [{ pose }];
  const ends = [input.intervals[0]?.[0], input.intervals.at(-1)?.[1]].filter((end) => end !== undefined);
  return [{ pose }, ...ends.map((end) => ({ pose: shifted(pose, 0, end - input.default), input: end }))];
}

/** For a boost, a roll, a decloak or the like: what is gained by its best slide. */
export function* rateReposition(
  evaluator: Evaluator,
  option: Option,
  staying: number,
  beforeDial?: boolean,
): Pausable<Rated> {
  const picks: Rated[] = [];
  for (const { pose, input } of option.pose ? placesOf({ ...option, pose: option.pose }) : []) {
    const spot = spotAt(pose);
    const rocks = option.difficulty ? evaluator.terrain.roughCost(evaluator.unit.spot, spot) : 0;
    picks.push({ option, input, worth: worthOfPlace(evaluator, spot, beforeDial) - staying - rocks });
    yield;
  }
  return best(picks) ?? { option, worth: 0 };
}

/** For a ship that leaves its carrier. */
export function* rateDeployments(situation: Situation): Pausable<Rated[]> {
  const { ship: id, options } = situation.decision;
  const ship = situation.ship(id);
  const first = options[0]?.pose;
  if (!ship || !first) return [];
  const unit = unitOf(situation.rulebook, ship, first, 1);
  const evaluator = yield* Evaluator.of(situation, unit);
  const picks: Rated[] = [];
  for (const option of options) {
    const spot = spotAt(option.pose ?? first);
    const stress = Number(option.difficulty === 'red');
    const isBlocked = situation
      .around(unit)
      .some((other) => other.ship && collide(unit.box, spot, other.box, other.spot));
    const worthOfEnding = evaluator.worthOfEnding(spot, spot, stress, { canAct: stress === 0 });
    const shots = evaluator.fight.offense(spot, unit.combatTokens) - evaluator.fight.threat(spot, unit.combatTokens);
    picks.push({
      option,
      worth: worthOfEnding + shots - evaluator.terrain.contact(spot, spot).cost - 5 * Number(isBlocked),
    });
    yield;
  }
  return picks;
}

/** Among ships of equal skill, one whose way is clear goes before one that would bump. */
export function rateOrder(situation: Situation): Rated[] {
  return situation.decision.options.map((option) => {
    const unit = situation.unit(option.ship);
    const move = unit && situation.view.phase === 'activation' ? plannedMove(unit) : undefined;
    if (!unit || !move) return { option, worth: 0 };
    const end = advance(unit.spot, move.end);
    const bumps = situation.around(unit).some((other) => other.ship && collide(unit.box, end, other.box, other.spot));
    return { option, worth: -Number(bumps) };
  });
}
