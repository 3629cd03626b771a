import { distanceBetween, edgesCrossed, type Maneuver, movedTo } from '../geometry/index.js';
import { inset } from '../play/index.js';
import { type Craft, isIonized, traitOf } from './craft.js';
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
import type { Scene, Thought } from './scene.js';
import { Terrain } from './terrain.js';
import { Traffic } from './traffic.js';
import { WEIGHTS as W } from './weights.js';

/** Judges places and moves for one ship. Worths are in damage dealt less damage taken. */
export class Pilot {
  readonly terrain: Terrain;
  readonly flyer: Flyer;
  readonly route?: Route;
  readonly fight: Fight;
  private readonly traffic: Traffic;
  private readonly fearsIon: boolean;

  private constructor(
    readonly scene: Scene,
    readonly craft: Craft,
    readonly forecasts: readonly Forecast[],
  ) {
    const errand = scene.errandOf(craft);
    this.terrain = new Terrain(scene, craft);
    this.flyer = {
      hull: craft.hull,
      moves: craft.moves,
      table: inset(scene.view.area, 0),
      bounds: scene.boundsOf(craft),
    };
    this.route = errand && new Route(errand, this.flyer, this.terrain);
    this.fight = new Fight(scene, craft, forecasts);
    this.traffic = new Traffic(scene, craft, forecasts);
    this.fearsIon = scene.enemiesOf(craft).some((enemy) => traitOf(enemy, 'dealsIon'));
  }

  static *of(scene: Scene, craft: Craft): Thought<Pilot> {
    const forecasts: Forecast[] = [];
    for (const other of scene.around(craft)) {
      if (other.side === craft.side && distanceBetween(other.spot, craft.spot) > HORIZON) continue;
      forecasts.push(forecastOf(scene, other));
      yield;
    }
    return new Pilot(scene, craft, forecasts);
  }

  /** The worth of the best move that it will have next round. */
  private prospect(from: Spot, stress: number): number {
    const { hull, moves, bounds } = this.flyer;
    let prospect = -Infinity;
    for (const move of isIonized(this.craft) && this.scene.view.phase === 'combat' ? [this.drift] : moves) {
      const to = advance(from, move.end);
      if (!isFlyable(move, stress) || roomAt(hull, to, bounds) < 0) continue;
      const cost = W.laterRocks * this.terrain.roughCost(from, to) + W.laterStress * stressAfter(stress, move);
      prospect = Math.max(prospect, this.fight.promise(to) - cost);
    }
    return W.prospect * (prospect === -Infinity ? this.fight.promise(from) - 1 : prospect);
  }

  private get drift(): Move {
    return moveOf(this.craft.hull, '1-straight', 'white');
  }

  /** The chance, loosely, that standing here leads to flying off the table. */
  private peril(spot: Spot, stress: number): number {
    const { flyer, craft } = this;
    const risk = riskOfLeaving(flyer, spot, stress);
    if (risk > 0 || craft.ship?.sections) return risk;
    const drifted = advance(spot, this.drift.end);
    const driftRisk = roomAt(flyer.hull, drifted, flyer.bounds) < 0 ? 1 : riskOfLeaving(flyer, drifted, stress + 1);
    // A bump, a stress token or a damage card can spoil a way out that leaves nothing in hand.
    return driftRisk * (this.fearsIon ? 0.06 : 0.015);
  }

  /** The worth of ending the round here, shots aside. */
  standing(
    from: Spot,
    spot: Spot,
    stress: number,
    { maneuver, canAct = true }: { maneuver?: Maneuver; canAct?: boolean } = {},
  ): number {
    const { route, craft, flyer } = this;
    const isDone = route !== undefined && (canAct || !route.errand.toAct) && route.isDone(from, spot, maneuver, 0);
    const death = W.death * Math.max(1, craft.worth);
    if (edgesCrossed(movedTo(craft.hull, spot), this.scene.view.area).length > 0)
      return isDone && route.errand.exits ? death : -2 * death;
    if (roomAt(craft.hull, spot, flyer.bounds) < -4) return -death;
    const errand = route ? route.errand.urgency * (isDone ? 0 : route.roundsFrom(spot, stress)) : 0;
    return (
      this.prospect(spot, stress) -
      errand -
      death * this.peril(spot, stress) -
      this.traffic.crushing(spot) -
      W.stress * stress
    );
  }

  /** The worth of flying a move, this round's shots included. */
  worthOf(move: Move, from = this.craft.spot): number {
    const { craft, flyer } = this;
    if (!isFlyable(move, craft.stress)) return this.worthOf(moveOf(craft.hull, '2-straight', 'white'), from) - 1;
    const { spot, bumped } = this.traffic.landing(from, move);
    const brush = this.terrain.brush(from, spot, bumped ? undefined : move.maneuver);
    const stress = stressAfter(craft.stress, move) + brush.stress;
    const canAct = stress === 0 && !bumped && !brush.dazed;
    const kit = { ...craft.kit, focus: craft.kit.focus || (canAct && craft.ship?.pilot !== null) };
    const blocked = this.traffic.chanceOfBlock(spot);
    const stranding = blocked > 0 ? W.death * riskOfLeaving(flyer, partway(from, move, 0.6), stress) : 0;
    const rammed = bumped?.ship?.sections ? 2 : 0;
    return (
      this.standing(from, spot, stress, { maneuver: bumped ? undefined : move.maneuver, canAct }) +
      (brush.grounded ? 0 : this.fight.offense(spot, kit)) -
      this.fight.threat(spot, kit) +
      (canAct ? W.action : 0) -
      craft.worth * (W.rocks * brush.cost + rammed) -
      (bumped || this.traffic.isTaken(spot) ? W.bump : 0) -
      Math.min(1, blocked) * (W.bump + stranding)
    );
  }

  /** The worth of a place that it is put in without a maneuver, with the tokens that it has. */
  worthAt(spot: Spot, stress = this.craft.stress): number {
    const { craft } = this;
    const brush = this.terrain.brush(spot, spot);
    const moved = spot !== craft.spot;
    return (
      this.standing(craft.spot, spot, stress, { canAct: !moved }) +
      (brush.grounded ? 0 : this.fight.offense(spot, craft.kit)) -
      this.fight.threat(spot, craft.kit) -
      craft.worth * brush.cost -
      (this.traffic.isTaken(spot) ? W.bump : 0)
    );
  }
}
