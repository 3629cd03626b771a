import { distanceBetween, edgesCrossed, type Maneuver, movedTo } from '../geometry/index.js';
import { inset } from '../play/index.js';
import { Fight, HORIZON } from './fight.js';
import { type Forecast, forecastOf } from './forecast.js';
import {
  advance,
  type Flyer,
  isFlyable,
  type Move,
  moveOf,
  partway,
  riskOfLeaving,
  roomAt,
  type Spot,
  stressAfter,
} from './moves.js';
import { Route } from './route.js';
import type { Pausable, Situation } from './situation.js';
import { Terrain } from './terrain.js';
import { Traffic } from './traffic.js';
import { isIonized, traitOf, type Unit } from './unit.js';
import { WEIGHTS as W } from './weights.js';

/** How a ship has come to a place. */
export interface Arrival {
  maneuver?: Maneuver;
  canAct?: boolean;
}

/** Judges places and moves for one ship. Worths are in damage dealt less damage taken. */
export class Evaluator {
  readonly terrain: Terrain;
  readonly flyer: Flyer;
  readonly route?: Route;
  readonly fight: Fight;
  private readonly traffic: Traffic;
  private readonly fearsIon: boolean;

  private constructor(
    readonly situation: Situation,
    readonly unit: Unit,
    readonly forecasts: readonly Forecast[],
  ) {
    const errand = situation.errandOf(unit);
    this.terrain = new Terrain(situation, unit);
    this.flyer = {
      box: unit.box,
      moves: unit.moves,
      table: inset(situation.view.area, 0),
      bounds: situation.boundsOf(unit),
    };
    this.route = errand && new Route(errand, this.flyer, this.terrain);
    this.fight = new Fight(situation, unit, forecasts);
    this.traffic = new Traffic(situation, unit, forecasts);
    this.fearsIon = situation.enemiesOf(unit).some((enemy) => traitOf(enemy, 'dealsIon'));
  }

  static *of(situation: Situation, unit: Unit): Pausable<Evaluator> {
    const forecasts: Forecast[] = [];
    for (const other of situation.around(unit)) {
      if (other.side === unit.side && distanceBetween(other.spot, unit.spot) > HORIZON) continue;
      forecasts.push(forecastOf(situation, other));
      yield;
    }
    return new Evaluator(situation, unit, forecasts);
  }

  /** The worth of the best move that it will have next round. */
  private nextRoundWorth(from: Spot, stress: number): number {
    const { box, moves, bounds } = this.flyer;
    let nextRoundWorth = -Infinity;
    for (const move of isIonized(this.unit) && this.situation.view.phase === 'combat' ? [this.drift] : moves) {
      const to = advance(from, move.end);
      if (!isFlyable(move, stress) || roomAt(box, to, bounds) < 0) continue;
      const cost = W.laterRocks * this.terrain.roughCost(from, to) + W.laterStress * stressAfter(stress, move);
      nextRoundWorth = Math.max(nextRoundWorth, this.fight.positionWorth(to) - cost);
    }
    return W.nextRoundWorth * (nextRoundWorth === -Infinity ? this.fight.positionWorth(from) - 1 : nextRoundWorth);
  }

  private get drift(): Move {
    return moveOf(this.unit.box, '1-straight', 'white');
  }

  /** The chance, loosely, that standing here leads to flying off the table. */
  private riskOfFlyingOff(spot: Spot, stress: number): number {
    const { flyer, unit } = this;
    const risk = riskOfLeaving(flyer, spot, stress);
    if (risk > 0 || unit.ship?.sections) return risk;
    const drifted = advance(spot, this.drift.end);
    const driftRisk = roomAt(flyer.box, drifted, flyer.bounds) < 0 ? 1 : riskOfLeaving(flyer, drifted, stress + 1);
    // A bump, a stress token or a damage card can spoil a way out that has no room to spare.
    return driftRisk * (this.fearsIon ? 0.06 : 0.015);
  }

  /** The worth of a place that is off the table or out of bounds; undefined for any other. */
  private worthOfLeaving(from: Spot, spot: Spot, arrival: Arrival): number | undefined {
    const { route, unit, flyer } = this;
    const death = W.death * Math.max(1, unit.worth);
    if (
      roomAt(unit.box, spot, flyer.table) < 1 &&
      edgesCrossed(movedTo(unit.box, spot), this.situation.view.area).length > 0
    )
      return route?.errand.exits && this.isDone(from, spot, arrival) ? death : -2 * death;
    return roomAt(unit.box, spot, flyer.bounds) < -4 ? -death : undefined;
  }

  private isDone(from: Spot, spot: Spot, { maneuver, canAct = true }: Arrival): boolean {
    const { route } = this;
    return route !== undefined && (canAct || !route.errand.toAct) && route.isDone(from, spot, maneuver, 0);
  }

  private worthOfStaying(from: Spot, spot: Spot, stress: number, arrival: Arrival): number {
    const { route, unit } = this;
    const rounds = route && !this.isDone(from, spot, arrival) ? route.roundsFrom(spot, stress) : 0;
    return (
      -rounds * (route?.errand.urgency ?? 0) -
      W.death * Math.max(1, unit.worth) * this.riskOfFlyingOff(spot, stress) -
      this.traffic.crushingCost(spot) -
      W.stress * stress
    );
  }

  /** The worth of ending the round here, all fighting aside. */
  worthOfStanding(from: Spot, spot: Spot, stress: number, arrival: Arrival): number {
    return this.worthOfLeaving(from, spot, arrival) ?? this.worthOfStaying(from, spot, stress, arrival);
  }

  /** The worth of ending the round here, this round's shots aside. */
  worthOfEnding(from: Spot, spot: Spot, stress: number, arrival: Arrival = {}): number {
    return (
      this.worthOfLeaving(from, spot, arrival) ??
      this.nextRoundWorth(spot, stress) + this.worthOfStaying(from, spot, stress, arrival)
    );
  }

  /** The worth of flying a move, this round's shots included. */
  worthOf(move: Move, from = this.unit.spot): number {
    const { unit, flyer } = this;
    if (!isFlyable(move, unit.stress)) return this.worthOf(moveOf(unit.box, '2-straight', 'white'), from) - 1;
    const { spot, bumped } = this.traffic.landing(from, move);
    const contact = this.terrain.contact(from, spot, bumped ? undefined : move.maneuver);
    const stress = stressAfter(unit.stress, move) + contact.stress;
    const canAct = stress === 0 && !bumped && !contact.losesAction;
    const combatTokens = {
      ...unit.combatTokens,
      focus: unit.combatTokens.focus || (canAct && unit.ship?.pilot !== null),
    };
    const blocked = this.traffic.chanceOfBlock(spot);
    const stranding = blocked > 0 ? W.death * riskOfLeaving(flyer, partway(from, move, 0.6), stress) : 0;
    const rammed = bumped?.ship?.sections ? 2 : 0;
    return (
      this.worthOfEnding(from, spot, stress, { maneuver: bumped ? undefined : move.maneuver, canAct }) +
      (contact.cannotAttack ? 0 : this.fight.offense(spot, combatTokens)) -
      this.fight.threat(spot, combatTokens) +
      (canAct ? W.action : 0) -
      unit.worth * (W.rocks * contact.cost + rammed) -
      (bumped || this.traffic.isTaken(spot) ? W.bump : 0) -
      Math.min(1, blocked) * (W.bump + stranding)
    );
  }

  /** The worth of a place that it is put in without a maneuver, with the tokens that it has. */
  worthAt(spot: Spot, stress = this.unit.stress): number {
    const { unit } = this;
    const contact = this.terrain.contact(spot, spot);
    const moved = spot !== unit.spot;
    return (
      this.worthOfEnding(unit.spot, spot, stress, { canAct: !moved }) +
      (contact.cannotAttack ? 0 : this.fight.offense(spot, unit.combatTokens)) -
      this.fight.threat(spot, unit.combatTokens) -
      unit.worth * contact.cost -
      (this.traffic.isTaken(spot) ? W.bump : 0)
    );
  }
}
