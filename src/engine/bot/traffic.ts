import type { Forecast } from './forecast.js';
import { advance, collide, type Move, partway, type Spot } from './moves.js';
import type { Situation } from './situation.js';
import type { Unit } from './unit.js';

/** Another ship, as it will stand when this one moves. */
interface Blocker {
  unit: Unit;
  spot: Spot;
  chance: number;
}

/** The other ships, as things for one ship to run into. */
export class Traffic {
  private readonly blockers: Blocker[] = [];

  constructor(
    private readonly situation: Situation,
    private readonly unit: Unit,
    private readonly forecasts: readonly Forecast[],
  ) {
    for (const { unit: other, outcomes } of forecasts) {
      if (!other.ship || (unit.ship?.sections && !other.ship.sections)) continue;
      if (!this.movesBefore(other)) this.blockers.push({ unit: other, spot: other.spot, chance: 1 });
      // A friend whose dial is still to be set will keep out of the way.
      else if (other.side !== unit.side || outcomes.length === 1)
        this.blockers.push(...outcomes.map((outcome) => ({ unit: other, ...outcome })));
    }
  }

  private movesBefore(other: Unit): boolean {
    const { unit } = this;
    const { phase, initiativeOrder } = this.situation.view;
    if (phase !== 'planning') return false;
    const order =
      Number(Boolean(other.ship?.sections)) - Number(Boolean(unit.ship?.sections)) ||
      other.skill - unit.skill ||
      initiativeOrder.indexOf(other.side) - initiativeOrder.indexOf(unit.side);
    return order <= 0;
  }

  /** Where a move ends once ships that are sure to be in the way have stopped it. */
  landing(from: Spot, move: Move): { spot: Spot; bumped?: Unit } {
    const blockerAt = (spot: Spot): Unit | undefined =>
      this.blockers.find(
        ({ unit, spot: there, chance }) => chance === 1 && collide(this.unit.box, spot, unit.box, there),
      )?.unit;
    const end = advance(from, move.end);
    const bumped = move.maneuver.speed > 0 ? blockerAt(end) : undefined;
    if (!bumped) return { spot: end };
    for (let share = 0.9; share > 0.05; share -= 0.1) {
      const spot = partway(from, move, share);
      if (!blockerAt(spot)) return { spot, bumped };
    }
    return { spot: from, bumped };
  }

  /** Whether a friend that has yet to move has planned on this place. */
  isTaken(spot: Spot): boolean {
    return this.forecasts.some(
      ({ unit, moving, outcomes: [only, other] }) =>
        moving && unit.side === this.unit.side && only && !other && collide(this.unit.box, spot, unit.box, only.spot),
    );
  }

  /** The chance that an enemy which moves first will be standing here. */
  chanceOfBlock(spot: Spot): number {
    let blocked = 0;
    for (const { unit: other, spot: there, chance } of this.blockers)
      if (chance < 1 && collide(this.unit.box, spot, other.box, there)) blocked += chance;
    return blocked;
  }

  /** What it costs that a huge ship may end its move on a smaller one, where this ship is one of the two. */
  crushingCost(spot: Spot): number {
    const { unit } = this;
    let cost = 0;
    for (const { unit: other, moving, outcomes } of this.forecasts) {
      const crushes = Boolean(unit.ship?.sections);
      if (!other.ship || crushes === Boolean(other.ship.sections) || (!crushes && !moving)) continue;
      const victim = crushes ? other : unit;
      const stake =
        victim.side === unit.side ? victim.worth * (victim.health + 2) : (-victim.worth * victim.health) / 2;
      for (const outcome of outcomes)
        if (collide(unit.box, spot, other.box, outcome.spot, 5)) cost += stake * outcome.chance;
    }
    return cost;
  }
}
