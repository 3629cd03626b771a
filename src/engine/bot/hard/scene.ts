import { type Game, isInPlay, type Ship } from '../../core/index.js';
import { withoutPauses } from '../../pausing.js';
import { Evaluator } from '../evaluator.js';
import type { Move } from '../moves.js';
import type { Situation } from '../situation.js';
import type { Unit } from '../unit.js';
import { duel, type Reach, reachOf } from './duel.js';
import { cardsOf, Fighter } from './fighter.js';
import { Firepower } from './firepower.js';
import { Place, type Prospect, type Shot } from './place.js';

/** A ship that is blocked backs off in this many stages. */
export const STAGES = 8;

/** A fighter, with the places that it could come to. */
export class Flight {
  private readonly landings: Place[] = [];

  constructor(
    readonly fighter: Fighter,
    readonly start: Place,
  ) {}

  /** Where one of its moves ends, once it has backed off by so many stages. */
  landing(move: number, backedOff = 0): Place {
    return (this.landings[move * (STAGES + 1) + backedOff] ??= this.start.after(
      this.fighter.moves[move] as Move,
      1 - backedOff / STAGES,
    ));
  }
}

/** All that has been worked out about one table's pieces, for the games that a look ahead comes to. */
export class Scene {
  private readonly count = { places: 0 };
  private readonly flights = new Map<string, Flight>();
  private readonly evaluators = new Map<Unit, Evaluator>();
  private readonly reaches = new Map<Unit, Map<Unit, Reach>>();
  private readonly firepower: Firepower;

  constructor(private readonly situation: Situation) {
    this.firepower = new Firepower(situation.view.pieces);
  }

  /** Those of the ships and pieces in a game that can fight or be fought. One that has not changed is as before. */
  flightsIn(game: Game): Flight[] {
    return game.state.ships.filter(isInPlay).flatMap((ship) => this.flightOf(game, ship) ?? []);
  }

  shot(game: Game, from: Place, to: Place): Shot | null {
    const prospect = this.prospect(from, to);
    return prospect.shot === undefined ? (prospect.shot = this.firepower.shot(game, from, to)) : prospect.shot;
  }

  /** The damage to expect next round. */
  next(from: Place, to: Place): number {
    const prospect = this.prospect(from, to);
    if (prospect.next !== undefined) return prospect.next;
    const [unit, other] = [from.fighter.unit, to.fighter.unit];
    const { dealt, taken } = duel(from, to, this.reach(unit, other), this.reach(other, unit));
    this.prospect(to, from).next = taken;
    return (prospect.next = dealt);
  }

  private prospect(from: Place, to: Place): Prospect {
    return (from.prospects[to.id] ??= { shot: undefined, next: undefined });
  }

  private reach(unit: Unit, target: Unit): Reach {
    const known = this.reaches.get(unit) ?? new Map<Unit, Reach>();
    const reach = known.get(target) ?? reachOf(unit, target);
    this.reaches.set(unit, known.set(target, reach));
    return reach;
  }

  private flightOf(game: Game, ship: Ship): Flight | undefined {
    const { id, pose, locks, touching, round, dial, doomed } = ship;
    const unit = this.situation.unit(id);
    if (!unit) return undefined;
    const isKnown = unit.ship?.dial.maneuver !== undefined;
    const cards = cardsOf(game, ship);
    const key = [
      id,
      pose.x,
      pose.y,
      pose.heading,
      locks,
      '/',
      touching,
      round.engaged,
      doomed,
      isKnown && dial?.maneuver,
      cards,
    ].join();
    let flight = this.flights.get(key);
    if (flight) return flight;
    const evaluator = this.evaluators.get(unit) ?? withoutPauses(Evaluator.of(this.situation, unit));
    this.evaluators.set(unit, evaluator);
    const fighter = new Fighter(game, ship, evaluator, cards, isKnown);
    this.flights.set(key, (flight = new Flight(fighter, Place.of(this.count, fighter))));
    return flight;
  }
}
