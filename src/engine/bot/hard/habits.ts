// The dials that a side would set if it went by the standard bot's judgement, which is much like a plain player's.
import type { Decision } from '../../core/index.js';
import { seenFrom, shifted } from '../../geometry/index.js';
import { withoutPauses } from '../../pausing.js';
import type { Sight } from '../../rebuild/index.js';
import type { ShipView } from '../../view/index.js';
import { rateManeuvers } from '../flying.js';
import { plannedMove } from '../forecast.js';
import { Situation } from '../situation.js';
import { chancesOf, drawn, indexOfMost, type Random } from './chance.js';
import type { Fighter } from './fighter.js';
import type { Moves } from './sketch.js';

const UNSET = { set: false, revealed: false };

/** About how a ship stood when the dials were set: bumps, boosts and rolls since then cannot be told. */
function atPlanning(situation: Situation, ship: ShipView): ShipView {
  const unit = situation.unit(ship.id);
  const move = unit && ship.dial.revealed ? plannedMove(unit) : undefined;
  if (!move || !ship.pose) return ship;
  const { x, y } = seenFrom(move.end, { x: 0, y: 0 });
  const stress = Math.max(0, (ship.tokens.stress ?? 0) - Number(move.difficulty === 'red'));
  return { ...ship, pose: shifted(ship.pose, x, y, -move.end.heading), tokens: { stress } };
}

/** For each fighter, the worth of each of its moves; nothing for one that has no choice, or is not `wanted`. */
export function habitsOf(
  sight: Sight,
  now: Situation,
  fighters: readonly Fighter[],
  wanted: (fighter: Fighter) => boolean,
): number[][] {
  const table = sight.view.ships.map((ship) => atPlanning(now, ship));
  const dials = new Map(table.map(({ id, dial }) => [id, dial.maneuver]));
  return fighters.map((fighter) => {
    const { ship, moves } = fighter;
    if (moves.length < 2 || !wanted(fighter)) return moves.map(() => 0);
    // A side sets its dials in order, each with the earlier ones in mind.
    const earlier = table.slice(
      0,
      table.findIndex(({ id }) => id === ship.id),
    );
    const ships = table.map((seen): ShipView => {
      const maneuver = seen.side === ship.side && earlier.includes(seen) ? dials.get(seen.id) : undefined;
      return { ...seen, dial: maneuver ? { set: true, revealed: false, maneuver } : UNSET };
    });
    const options = moves.map(({ maneuver: { id }, difficulty }) => ({ id, label: id, maneuver: id, difficulty }));
    const decision: Decision = { ...now.decision, id: '', kind: 'dial', seat: ship.seat, ship: ship.id, options };
    const situation = new Situation(
      { ...sight, view: { ...sight.view, phase: 'planning', active: null, ships } },
      decision,
      '',
    );
    const unit = situation.unit(ship.id);
    if (!unit) return moves.map(() => 0);
    const worths = withoutPauses(rateManeuvers(situation, unit, 0)).map(({ worth }) => Math.max(worth, -1000));
    dials.set(ship.id, moves[indexOfMost(worths)]?.maneuver.id);
    return worths;
  });
}

/** Sets of moves by habit, from the surest to the most wayward. Each ship's draws are spread evenly over its chances. */
export function movesByHabit(
  habits: readonly number[][],
  count: number,
  random: Random,
  temperatures: [number, number],
): Moves[] {
  const [coolest, hottest] = temperatures;
  const offsets = habits.map(() => random());
  return Array.from({ length: count }, (_, sample) => {
    const temperature = coolest * (hottest / coolest) ** (sample / Math.max(1, count - 1));
    return habits.map((worths, ship) =>
      worths.length < 2 ? 0 : drawn(chancesOf(worths, temperature), ((offsets[ship] ?? 0) + sample * 0.618034) % 1),
    );
  });
}
