// The rest of a round in outline, many times quicker than the engine plays it, with damage in place of dice.
import { type Game, tokensOn } from '../../core/index.js';
import { distanceBetween, RANGE_BAND } from '../../geometry/index.js';
import { collide } from '../moves.js';
import type { Fighter } from './fighter.js';
import type { Place, Shot } from './place.js';
import { type Flight, type Scene, STAGES } from './scene.js';
import { strengthAfter, survivalAfter } from './strength.js';
import { RACE, WORTHS } from './tuning.js';

/** For each of a sketch's ships, the place among its `moves` of the one that it makes. */
export type Moves = readonly number[];

/** A ship in one sketch. Its last fields are overwritten in each round that is played. */
class Actor {
  readonly fighter: Fighter;
  enemies: Actor[] = [];
  /** The ships that could be in its way. */
  blockers: Actor[] = [];
  /** The move that others expect of it, for as long as it has not made one. */
  likeliest = 0;
  /** Damage that it is sure to be dealt. */
  dealt = 0;
  hasFired = false;
  /** The share of its tokens that is left after an attack. */
  readonly thrift: number;
  at: Place;
  hasMoved = false;
  bumped: Actor | null = null;
  target: Actor | null = null;
  hurt = 0;
  alive = 1;
  /** How much of its tokens is left to attack with, and to defend with. */
  edge = 1;
  guard = 1;
  /** What a point of damage to it will be worth next round. */
  stake = 0;

  constructor(
    readonly flight: Flight,
    readonly index: number,
    /** 1 for a ship of the bot's side, and -1 for any other. */
    readonly sign: number,
  ) {
    const { ship, actions, moves } = (this.fighter = flight.fighter);
    const tokens = tokensOn(ship, 'focus') + tokensOn(ship, 'evade') + (moves.length > 0 ? actions : 0);
    this.thrift = 1 - 0.45 / Math.max(1, tokens);
    this.at = flight.start;
  }

  /** What more damage would take from its worth. */
  loss(damage: number): number {
    const { scale, health } = this.fighter;
    return scale * (strengthAfter(health, this.hurt) - strengthAfter(health, this.hurt + damage));
  }
}

const damageOf = ({ ready, bare, readyAtGuarded, bareAtGuarded }: Shot, edge: number, guard: number): number =>
  edge * (guard * readyAtGuarded + (1 - guard) * ready) + (1 - edge) * (guard * bareAtGuarded + (1 - guard) * bare);

function overlaps(place: Place, other: Place): boolean {
  const [a, b] = [place.fighter.unit.box, other.fighter.unit.box];
  const [dx, dy] = [place.spot.x - other.spot.x, place.spot.y - other.spot.y];
  const reach = 1.5 * (a.halfLength + b.halfLength);
  return dx * dx + dy * dy < reach * reach && collide(a, place.spot, b, other.spot, 1);
}

/** Of its shots at other enemies than the best, this much counts, as it may get one of those instead. */
const OTHER_TARGETS = 0.25;
/** An enemy that could shoot at a ship often has another to choose. */
const CAUTION = 0.7;

export class Sketch {
  readonly actors: Actor[];
  /** What one round costs of the budget. */
  readonly cost: number;
  private readonly movers: Actor[];
  private readonly shooters: Actor[];
  /** Two careful bots could circle each other for ever, so their own losses count for less as the game drags on. */
  private readonly caution: number;
  private readonly pull: number;

  constructor(
    private readonly scene: Scene,
    private readonly game: Game,
    side: string,
  ) {
    const actors = scene
      .flightsIn(game)
      .map((flight, index) => new Actor(flight, index, flight.fighter.ship.side === side ? 1 : -1));
    for (const actor of actors) {
      const { ship } = actor.fighter;
      const others = actors.filter((other) => other !== actor && other.fighter.ship.level === ship.level);
      actor.enemies = others.filter(({ fighter }) => fighter.ship.side !== ship.side);
      actor.blockers = others.filter(
        ({ fighter: { ship: other } }) => !other.fixture && (other.sections || !ship.sections),
      );
    }
    const isHuge = ({ fighter }: Actor): number => Number(fighter.ship.sections !== undefined);
    const placeOf = ({ fighter }: Actor): number => game.sideOrder.indexOf(fighter.ship.side);
    this.actors = actors;
    this.movers = actors
      .filter(({ fighter }) => fighter.moves.length > 0)
      .sort((a, b) => isHuge(a) - isHuge(b) || a.fighter.skill - b.fighter.skill || placeOf(a) - placeOf(b));
    this.shooters = actors
      .filter(({ fighter }) => fighter.weapons.length > 0)
      .sort((a, b) => b.fighter.skill - a.fighter.skill || placeOf(a) - placeOf(b));
    this.cost = Math.max(1, (actors.length * (actors.length - 1)) / 2);
    const isRace = actors.some(({ sign, fighter }) => sign < 0 && fighter.evaluator.route);
    this.caution = (isRace ? RACE.caution : 1) / (1 + Math.max(0, game.state.round - 14) / 20);
    this.pull = (isRace ? RACE.pull : 1) * (WORTHS.pull / RANGE_BAND) * (1 + Math.max(0, game.state.round - 10) / 4);
  }

  /** The worth to the bot's side of how the round ends, if these moves are made. */
  worthOf(moves: Moves): number {
    for (const actor of this.actors) {
      actor.at = actor.flight.start;
      actor.hasMoved = actor.fighter.moves.length === 0;
      actor.bumped = actor.target = null;
    }
    for (const actor of this.movers) this.move(actor, moves[actor.index] ?? 0);
    this.fight();
    let worth = 0;
    for (const actor of this.actors) actor.stake = actor.loss(1.2) / 1.2;
    for (const actor of this.actors) worth += actor.sign * this.worthTo(actor);
    return worth;
  }

  /** A player moves ships of equal skill in the order that keeps them out of each other's way. */
  private blockerAt(actor: Actor, place: Place): Actor | undefined {
    const { skill, ship } = actor.fighter;
    for (const other of actor.blockers) {
      const makesWay = !other.hasMoved && other.fighter.skill === skill && other.fighter.ship.side === ship.side;
      if (!makesWay && overlaps(place, other.at)) return other;
    }
    return undefined;
  }

  private move(actor: Actor, move: number): void {
    let place = actor.flight.landing(move);
    for (let stage = 1; stage <= STAGES; stage++) {
      const blocker = this.blockerAt(actor, place);
      if (!blocker) break;
      actor.bumped = blocker;
      place = actor.flight.landing(move, stage);
    }
    actor.at = place.isReady ? this.afterAction(actor, place) : place;
    actor.hasMoved = true;
  }

  /** It boosts or rolls if that plainly betters its shots, going by what it can see and expect. */
  private afterAction(actor: Actor, landed: Place): Place {
    const { bar } = actor.fighter;
    if (!bar.includes('boost') && !bar.includes('barrel-roll')) return landed;
    if (!actor.enemies.some(({ hasMoved, at }) => hasMoved && distanceBetween(at.spot, landed.spot) < 400))
      return landed;
    let [best, most] = [landed, this.exchangeAt(actor, landed) + 0.15];
    for (const place of landed.shifts) {
      const worth = this.exchangeAt(actor, place);
      if (worth > most && !this.blockerAt(actor, place)) [best, most] = [place, worth];
    }
    return best;
  }

  private exchangeAt({ enemies, fighter }: Actor, place: Place): number {
    const { scene, game } = this;
    const ready = Number(place.isReady);
    let [dealt, taken] = [0, 0];
    for (const enemy of enemies) {
      const there = enemy.hasMoved ? enemy.at : enemy.flight.landing(enemy.likeliest);
      const [shot, answer] = [scene.shot(game, place, there), scene.shot(game, there, place)];
      if (shot) dealt = Math.max(dealt, enemy.fighter.unit.worth * damageOf(shot, ready, Number(there.isReady)));
      if (answer) taken += damageOf(answer, Number(there.isReady), ready);
    }
    return place.worth + dealt - CAUTION * fighter.unit.worth * taken;
  }

  private fight(): void {
    for (const actor of this.actors) {
      actor.hurt = actor.at.hurt + actor.dealt;
      actor.edge = actor.guard = Number(actor.at.isReady);
    }
    let skill = Infinity;
    for (const actor of this.shooters) {
      // Ships of equal skill all fire, whatever they do to each other.
      if (actor.fighter.skill < skill) {
        ({ skill } = actor.fighter);
        for (const other of this.shooters)
          if (other.fighter.skill === skill)
            other.alive = other.fighter.ship.doomed ? 1 : survivalAfter(other.fighter.health, other.hurt);
      }
      if (!actor.hasFired) this.fire(actor);
    }
  }

  private fire(actor: Actor): void {
    let [most, damage] = [0, 0];
    for (const enemy of actor.enemies) {
      const shot = this.scene.shot(this.game, actor.at, enemy.at);
      if (!shot || this.areTouching(actor, enemy)) continue;
      const dealt = actor.alive * damageOf(shot, actor.edge, enemy.guard);
      const loss = enemy.loss(dealt);
      if (loss > most) [most, damage, actor.target] = [loss, dealt, enemy];
    }
    const { target } = actor;
    if (!target) return;
    target.hurt += damage;
    target.guard *= target.thrift;
    target.edge *= (1 + target.thrift) / 2;
    actor.guard *= actor.thrift;
  }

  private areTouching(a: Actor, b: Actor): boolean {
    if (a.bumped === b && b.fighter.moves.length === 0) return true;
    if (b.bumped === a && a.fighter.moves.length === 0) return true;
    if (a.bumped === b || b.bumped === a)
      return (
        distanceBetween(a.at.spot, b.at.spot) < 1.6 * (a.fighter.unit.box.halfLength + b.fighter.unit.box.halfLength)
      );
    return a.fighter.moves.length + b.fighter.moves.length === 0 && a.fighter.ship.touching.includes(b.fighter.ship.id);
  }

  private worthTo(actor: Actor): number {
    const { fighter, at, hurt, sign } = actor;
    const { scale, health, holdings, ship } = fighter;
    let [best, all, nearest, locks] = [0, 0, Infinity, 0];
    for (const enemy of actor.enemies) {
      const worth = this.scene.next(at, enemy.at) * enemy.stake * (enemy.sign > 0 ? this.caution : 1);
      best = Math.max(best, worth);
      all += worth;
      if (sign > 0)
        nearest = Math.min(nearest, distanceBetween(at.spot, enemy.at.spot) - 200 * enemy.fighter.unit.worth);
      if (ship.locks.length > 0 && ship.locks.includes(enemy.fighter.ship.id))
        locks += enemy === actor.target ? 0.3 : 1;
    }
    const pull = nearest < Infinity && at.steps.length > 1 ? this.pull * Math.max(0, nearest) : 0;
    const prospects = WORTHS.nextRound * (best + OTHER_TARGETS * (all - best)) + WORTHS.lock * locks;
    return (
      scale * strengthAfter(health, hurt) * (sign > 0 ? this.caution : 1) +
      survivalAfter(health, hurt) * prospects +
      at.worth +
      holdings -
      pull -
      (actor.bumped ? WORTHS.bump : 0)
    );
  }
}
