import { distanceBetween, isHuge, type Maneuver, radians } from '../geometry/index.js';
import type { Errand } from '../missions/index.js';
import { advance, facing, type Flyer, isFlyable, riskOfLeaving, roomAt, type Spot, stressAfter } from './moves.js';
import type { Terrain } from './terrain.js';

interface Stop {
  spot: Spot;
  stress: number;
  /** The cost of the obstacles met so far, counted in rounds. */
  delay: number;
  /** `delay`, plus a guess at the rounds still to go. */
  guess: number;
}

/** How many stops of each round are followed up. */
const BEAM = 5;
const ROUNDS_AHEAD = 3;
const LOST = 12;

/** Finds how soon a ship can do its errand. */
export class Route {
  private readonly pace: number;
  private readonly turnRate: number;

  constructor(
    readonly errand: Errand,
    private readonly flyer: Flyer,
    private readonly terrain: Terrain,
  ) {
    this.pace = Math.max(60, ...flyer.moves.map(({ end }) => 0.9 * end.y));
    const turns = flyer.moves.some(({ maneuver }) => maneuver.shape === 'turn');
    this.turnRate = radians(isHuge(flyer.box.base) ? 45 : turns ? 130 : 65);
  }

  isDone(from: Spot, pose: Spot, maneuver: Maneuver | undefined, ahead: number): boolean {
    const { base, footprint } = this.flyer.box;
    return this.errand.isDone({ base, footprint, pose, from, maneuver, ahead });
  }

  private guess(spot: Spot, stress: number, ahead: number): number {
    const aim = this.errand.aim(spot, ahead);
    const turn = Math.acos(Math.min(1, Math.max(-1, facing(spot, aim))));
    return distanceBetween(spot, aim) / this.pace + turn / this.turnRate + (this.errand.toAct ? stress / 2 : 0);
  }

  /** The rounds that it will take from here: searched for the first few, and guessed beyond them. */
  roundsFrom(start: Spot, startStress: number): number {
    const { flyer, errand } = this;
    let stops: Stop[] = [{ spot: start, stress: startStress, delay: 0, guess: 0 }];
    let soonest = LOST;
    for (let ahead = 1; ahead <= ROUNDS_AHEAD && ahead < soonest; ahead++) {
      const next: Stop[] = [];
      for (const stop of stops) {
        for (const move of flyer.moves) {
          if (!isFlyable(move, stop.stress)) continue;
          const spot = advance(stop.spot, move.end);
          const stress = stressAfter(stop.stress, move);
          const delay = stop.delay + this.terrain.roughCost(stop.spot, spot);
          const inBounds = roomAt(flyer.box, spot, flyer.bounds) >= 0;
          const arrives =
            ahead + delay < soonest &&
            !(errand.toAct && stress > 0) &&
            this.isDone(stop.spot, spot, move.maneuver, ahead) &&
            (errand.exits !== undefined || (inBounds && riskOfLeaving(flyer, spot, stress) === 0));
          if (arrives) soonest = ahead + delay;
          else if (inBounds && !this.isOffTable(spot))
            next.push({ spot, stress, delay, guess: delay + this.guess(spot, stress, ahead) });
        }
      }
      stops = next.sort((a, b) => a.guess - b.guess).slice(0, BEAM);
    }
    const guessed = stops[0] ? ROUNDS_AHEAD + 0.5 + stops[0].guess : LOST;
    // Of two routes that take as many rounds, prefer the one that starts nearer the goal.
    return Math.min(soonest < LOST ? soonest : Infinity, guessed) + 0.1 * this.guess(start, startStress, 0);
  }

  private isOffTable(spot: Spot): boolean {
    return this.errand.exits !== undefined && roomAt(this.flyer.box, spot, this.flyer.table) < 0;
  }
}
