import type { Option } from '../core/index.js';
import { hasTemplate, type Pose, shifted } from '../geometry/index.js';
import { type Craft, craftOf, traitOf } from './craft.js';
import { isYetToMove, plannedMove } from './forecast.js';
import { advance, collide, type Move, moveOf, movesOf, roomAt, type Spot, spotAt } from './moves.js';
import { Pilot } from './pilot.js';
import { best, type Rated, type Scene, type Thought } from './scene.js';

/** How much two maneuvers may differ in worth and still be left to whim. */
const WHIM = 0.06;

export function moveIn({ hull }: Craft, { maneuver, difficulty }: Option): Move | undefined {
  return maneuver && difficulty && hasTemplate(hull.base, maneuver) ? moveOf(hull, maneuver, difficulty) : undefined;
}

/** Where the ship may be when it reveals its dial. */
function startsOf(craft: Craft): Spot[] {
  const { spot, hull, stress } = craft;
  const first = stress === 0 ? traitOf(craft, 'movesBeforeDial') : undefined;
  return first?.map((id) => advance(spot, moveOf(hull, id, 'white').end)) ?? [spot];
}

/** For a dial, and for a token ship's move. */
export function* rateManeuvers(scene: Scene, own: Craft): Thought<Rated[]> {
  const { options } = scene.decision;
  // The options show what cards have done to the dial, which will mostly hold next round too.
  const dial = options.flatMap((option) => moveIn(own, option) ?? []);
  const craft = {
    ...own,
    moves: movesOf(
      own.hull,
      dial.map(({ maneuver, difficulty }) => ({ maneuver: maneuver.id, difficulty })),
    ),
  };
  const pilot = yield* Pilot.of(scene, craft);
  const picks: Rated[] = [];
  for (const option of options) {
    const move = moveIn(craft, option);
    let worth = move ? -Infinity : pilot.worthAt(craft.spot);
    for (const from of move ? startsOf(craft) : []) {
      const isOnTable = from === craft.spot || roomAt(craft.hull, from, pilot.flyer.table) >= 0;
      const first = from === craft.spot ? 0 : pilot.terrain.roughCost(craft.spot, from);
      if (move && isOnTable) worth = Math.max(worth, pilot.worthOf(move, from) - first);
      yield;
    }
    picks.push({ option, worth: worth + WHIM * scene.whim(option.id) });
  }
  return picks;
}

/** The worth of a place, for a ship that may still have its dial to fly from there. */
export function worthOfPlace(pilot: Pilot, spot: Spot, beforeDial = isYetToMove(pilot.scene, pilot.craft)): number {
  const { craft, flyer } = pilot;
  const planned = beforeDial ? plannedMove(craft) : undefined;
  if (!planned || roomAt(craft.hull, spot, flyer.table) < -4) return pilot.worthAt(spot);
  return pilot.worthOf(planned, spot) - (spot === craft.spot ? 0 : pilot.terrain.brush(spot, spot).cost);
}

/** The places that an option can end in: its own, and the two ends of its slide. */
function placesOf({ pose, input }: Option & { pose: Pose }): { pose: Pose; input?: number }[] {
  if (input?.type !== 'slide') return [{ pose }];
  const ends = [input.intervals[0]?.[0], input.intervals.at(-1)?.[1]].filter((end) => end !== undefined);
  return [{ pose }, ...ends.map((end) => ({ pose: shifted(pose, 0, end - input.default), input: end }))];
}

/** For a boost, a roll, a decloak or the like: what is gained by its best slide. */
export function* rateReposition(pilot: Pilot, option: Option, staying: number, beforeDial?: boolean): Thought<Rated> {
  const picks: Rated[] = [];
  for (const { pose, input } of option.pose ? placesOf({ ...option, pose: option.pose }) : []) {
    const spot = spotAt(pose);
    const rocks = option.difficulty ? pilot.terrain.roughCost(pilot.craft.spot, spot) : 0;
    picks.push({ option, input, worth: worthOfPlace(pilot, spot, beforeDial) - staying - rocks });
    yield;
  }
  return best(picks) ?? { option, worth: 0 };
}

/** For a ship that leaves its carrier. */
export function* rateDeployments(scene: Scene): Thought<Rated[]> {
  const { ship: id, options } = scene.decision;
  const ship = scene.ship(id);
  const first = options[0]?.pose;
  if (!ship || !first) return [];
  const craft = craftOf(scene.rulebook, ship, first, 1);
  const pilot = yield* Pilot.of(scene, craft);
  const picks: Rated[] = [];
  for (const option of options) {
    const spot = spotAt(option.pose ?? first);
    const stress = Number(option.difficulty === 'red');
    const isBlocked = scene
      .around(craft)
      .some((other) => other.ship && collide(craft.hull, spot, other.hull, other.spot));
    const standing = pilot.standing(spot, spot, stress, { canAct: stress === 0 });
    const shots = pilot.fight.offense(spot, craft.kit) - pilot.fight.threat(spot, craft.kit);
    picks.push({ option, worth: standing + shots - pilot.terrain.brush(spot, spot).cost - 5 * Number(isBlocked) });
    yield;
  }
  return picks;
}

/** Among ships of equal skill, one whose way is clear goes before one that would bump. */
export function rateOrder(scene: Scene): Rated[] {
  return scene.decision.options.map((option) => {
    const craft = scene.craft(option.ship);
    const move = craft && scene.view.phase === 'activation' ? plannedMove(craft) : undefined;
    if (!craft || !move) return { option, worth: 0 };
    const end = advance(craft.spot, move.end);
    const bumps = scene.around(craft).some((other) => other.ship && collide(craft.hull, end, other.hull, other.spot));
    return { option, worth: -Number(bumps) };
  });
}
