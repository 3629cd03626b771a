import { distanceBetween, type Point } from '../geometry/index.js';
import type { Forecast } from './forecast.js';
import { facing, type Spot } from './moves.js';
import type { Situation } from './situation.js';
import type { Unit } from './unit.js';
import { type CombatTokens, damageFrom } from './weapons.js';
import { WEIGHTS as W } from './weights.js';

/** Ships farther off than this cannot matter to this round's shots or bumps. */
export const HORIZON = 850;

/** The shots that one ship can expect to make and to take. */
export class Fight {
  private readonly enemies: Forecast[];
  private readonly caution: number;
  private readonly middle: Point;

  constructor(
    { view }: Situation,
    private readonly unit: Unit,
    forecasts: readonly Forecast[],
  ) {
    this.enemies = forecasts.filter((other) => other.unit.side !== unit.side);
    // Two careful bots could circle each other for ever, so they grow bolder as the game drags on.
    this.caution = W.caution / (1 + Math.max(0, view.round - 10) / 6);
    this.middle = { x: view.area.width / 2, y: view.area.height / 2 };
  }

  /** The tokens that another ship will have in combat. One that has yet to act is taken to focus. */
  private combatTokensOf({ unit, moving }: Forecast): CombatTokens {
    return moving && unit.stress === 0 && unit.moves.length > 0
      ? { ...unit.combatTokens, focus: true }
      : unit.combatTokens;
  }

  /** The worth of the best shot that it can expect from here. */
  offense(spot: Spot, combatTokens: CombatTokens): number {
    const shots: { chance: number; worth: number }[] = [];
    for (const enemy of this.enemies) {
      const { unit: target, outcomes } = enemy;
      if (distanceBetween(target.spot, spot) > HORIZON) continue;
      const defenderTokens = this.combatTokensOf(enemy);
      let [chance, damage] = [0, 0];
      for (const outcome of outcomes) {
        const dealt = damageFrom(this.unit, spot, combatTokens, target, outcome.spot, defenderTokens);
        if (dealt > 0) chance += outcome.chance;
        damage += dealt * outcome.chance;
      }
      if (chance > 0) shots.push({ chance, worth: (target.worth * damage) / chance });
    }
    let [total, unspent] = [0, 1];
    for (const { chance, worth } of shots.sort((a, b) => b.worth - a.worth)) {
      total += unspent * chance * worth;
      unspent *= 1 - chance;
    }
    return total;
  }

  /** What the shots that it can expect to take here will cost. */
  threat(spot: Spot, combatTokens: CombatTokens): number {
    let damage = 0;
    for (const enemy of this.enemies) {
      if (distanceBetween(enemy.unit.spot, spot) > HORIZON) continue;
      const theirs = this.combatTokensOf(enemy);
      for (const outcome of enemy.outcomes)
        damage += outcome.chance * damageFrom(enemy.unit, outcome.spot, theirs, this.unit, spot, combatTokens);
    }
    return this.caution * this.unit.worth * Math.min(damage, this.unit.health + 1);
  }

  /** How well placed a ship is against where its enemies should be a round from now. */
  positionWorth(spot: Spot): number {
    const allRound = this.unit.guns.some(({ arcs }) => !arcs);
    let [positionWorth, exposure] = [-Infinity, 0];
    for (const { unit: enemy, later } of this.enemies) {
      const distance = distanceBetween(spot, later);
      const nearness = 1 / (1 + (Math.max(0, distance - W.reach) / 250) ** 2);
      const aim = (1 + facing(spot, later)) / 2;
      const shot = Math.min(1, distance / 90) * nearness * (allRound ? 0.8 + 0.2 * aim : aim * aim * aim);
      positionWorth = Math.max(positionWorth, enemy.worth * (shot + W.bearing * aim + 1) - (W.pull * distance) / 100);
      if (enemy.guns.length > 0) exposure += nearness * ((1 + facing(later, spot)) / 2) ** 3;
    }
    if (positionWorth === -Infinity) return -distanceBetween(spot, this.middle) / 2000;
    return (this.unit.guns.length > 0 ? positionWorth : 0) - W.exposure * this.caution * this.unit.worth * exposure;
  }
}
