// A side's dials are planned as a game against the enemy's. The round is sketched again and again, and each ship of
// either side leans toward the maneuvers that would have done its side most good so far. That is fictitious play, and it
// tends to a mixture that an opponent gains little by knowing.
import type { Game } from '../../core/index.js';
import type { ManeuverId } from '../../geometry/index.js';
import type { Sight } from '../../rebuild/index.js';
import { type Situation, sum } from '../situation.js';
import { chancesOf, drawn, indexOfMost, type Random } from './chance.js';
import { habitsOf, movesByHabit } from './habits.js';
import { Scene } from './scene.js';
import { type Moves, Sketch } from './sketch.js';
import { BUDGET, PLANNING } from './tuning.js';

/** Maneuvers, by ship. */
export type Dials = ReadonlyMap<string, ManeuverId>;

export interface Plan {
  dials: Dials;
  /** Those that it was likeliest to set. */
  likeliest: Dials;
}

/** A maneuver that the standard bot rates this far below its best loses the ship or the mission. */
const FATAL = 10;
/** How many of the enemy's sets of moves the drawn dials are checked against. */
const CHECKS = 8;

/** What one ship has learnt of its moves. Later trials count for more. */
class Pilot {
  private tried: { move: number; worth: number; share: number }[];
  private trials = 0;
  /** How far its moves' order of merit turns on what others do, and so how much an enemy could gain by foreseeing it. */
  private swing = 0;

  constructor(
    readonly index: number,
    readonly sign: number,
    habits: readonly number[],
  ) {
    const least = Math.max(...habits) - FATAL;
    this.tried = habits.map((worth, move) => ({ move, worth, share: 0 })).filter(({ worth }) => worth > least);
  }

  get moves(): number[] {
    return this.tried.map(({ move }) => move);
  }

  get likeliest(): number {
    return this.tried[indexOfMost(this.tried.map(({ share }) => share))]?.move ?? 0;
  }

  /** By its present leanings. */
  draw(random: Random): number {
    return this.tried[drawn(this.chances, random())]?.move ?? 0;
  }

  /** By its leanings over all the trials. */
  drawFinally(random: Random): number {
    const total = sum(this.tried.map(({ share }) => share));
    return total > 0
      ? (this.tried[
          drawn(
            this.tried.map(({ share }) => share / total),
            random(),
          )
        ]?.move ?? 0)
      : this.draw(random);
  }

  learn(worthOf: (move: number) => number): void {
    const weight = 2 / (++this.trials + 1);
    const surprises = this.tried.map(({ move, worth }) => this.sign * worthOf(move) - worth);
    for (const [place, one] of this.tried.entries()) one.worth += weight * (surprises[place] ?? 0);
    const shared = sum(surprises) / surprises.length;
    const swing = sum(surprises.map((surprise) => Math.min(2, Math.abs(surprise - shared)))) / surprises.length;
    this.swing += weight * (swing - this.swing);
    const { chances } = this;
    for (const [place, one] of this.tried.entries()) one.share += this.trials ** 2 * (chances[place] ?? 0);
    const least = Math.max(...this.tried.map(({ worth }) => worth)) - PLANNING.hopeless * (1 + 12 / this.trials);
    this.tried = this.tried.filter(({ worth }) => worth > least);
  }

  /** The first trials are few to go by, so it leans less. */
  private get chances(): number[] {
    return chancesOf(
      this.tried.map(({ worth }) => worth),
      (PLANNING.temperature + PLANNING.secrecy * this.swing) * (1 + 3 / (this.trials + 1)),
    );
  }
}

class Planner {
  private left = BUDGET.pairs;
  private readonly known = new Map<string, number>();
  readonly own: Pilot[];
  private readonly theirs: Pilot[];
  /** The sets of moves that the bot's own were tried against. */
  private readonly met: Moves[] = [];

  constructor(
    private readonly sketch: Sketch,
    private readonly habits: readonly number[][],
    private readonly random: Random,
  ) {
    const pilots = sketch.actors.map(({ index, sign }) => new Pilot(index, sign, habits[index] ?? []));
    this.own = pilots.filter(({ sign }) => sign > 0);
    this.theirs = pilots.filter(({ sign }) => sign < 0);
  }

  practise(): void {
    const { own, theirs, random } = this;
    const byHabit = movesByHabit(this.habits, PLANNING.habits, random, [0.03, 0.25]);
    const costOf = (pilots: Pilot[]): number => this.sketch.cost * sum(pilots.map(({ moves }) => moves.length));
    for (let trial = 0, habitual = 0; trial < PLANNING.trials; trial++) {
      if (this.left < costOf([...own, ...theirs]) + (trial < CHECKS ? 0 : CHECKS) * costOf(own)) break;
      const moves = this.habits.map(() => 0);
      for (const pilot of [...own, ...theirs]) moves[pilot.index] = pilot.draw(random);
      const habit = habitual < PLANNING.habit * (trial + 1) ? byHabit[habitual++ % byHabit.length] : undefined;
      const met = moves.slice();
      for (const { index } of theirs) met[index] = (habit ?? moves)[index] ?? 0;
      this.met.push(met);
      for (const pilot of [...own, ...theirs]) {
        const others = pilot.sign > 0 ? met : moves;
        if (pilot.moves.length > 1) pilot.learn((move) => this.worthOf(others.with(pilot.index, move)));
      }
    }
  }

  /** Each ship draws its own move. One that turns out to get in a friend's way gives that up for its best. */
  drawMoves(): Map<number, number> {
    const chosen = new Map(this.own.map((pilot) => [pilot.index, pilot.drawFinally(this.random)]));
    const against = this.met.slice(-CHECKS);
    const worthWith = (index: number, move: number, friends: Map<number, number>): number =>
      sum(
        against.map((met) =>
          this.worthOf(met.map((other, ship) => (ship === index ? move : (friends.get(ship) ?? other)))),
        ),
      );
    for (const { index, moves } of this.own) {
      if (moves.length < 2 || this.left < moves.length * against.length * this.sketch.cost) continue;
      const worths = moves.map((move) => worthWith(index, move, chosen) / against.length);
      const regret = Math.max(...worths) - (worths[moves.indexOf(chosen.get(index) ?? 0)] ?? 0);
      if (regret > PLANNING.clash) chosen.set(index, moves[indexOfMost(worths)] ?? 0);
    }
    return chosen;
  }

  private worthOf(moves: Moves): number {
    const key = String.fromCharCode(...moves);
    let worth = this.known.get(key);
    if (worth === undefined) {
      this.left -= this.sketch.cost;
      this.known.set(key, (worth = this.sketch.worthOf(moves)));
    }
    return worth;
  }
}

/** The dials of all of a side's ships. Any dial that the sight shows, of whichever side, is taken as settled. */
export function planDials(sight: Sight, situation: Situation, game: Game, side: string, random: Random): Plan {
  const sketch = new Sketch(new Scene(situation), game, side);
  const { actors } = sketch;
  const habits = habitsOf(
    sight,
    situation,
    actors.map(({ fighter }) => fighter),
    () => true,
  );
  for (const actor of actors) actor.likeliest = Math.max(0, indexOfMost(habits[actor.index] ?? []));
  const planner = new Planner(sketch, habits, random);
  planner.practise();
  const dialsOf = (moves: Iterable<readonly [number, number]>): Dials =>
    new Map(
      [...moves].flatMap(([index, move]) => {
        const { fighter } = actors[index] ?? {};
        const maneuver = fighter?.moves[move]?.maneuver;
        return fighter && maneuver ? [[fighter.ship.id, maneuver.id] as const] : [];
      }),
    );
  return {
    dials: dialsOf(planner.drawMoves()),
    likeliest: dialsOf(planner.own.map(({ index, likeliest }) => [index, likeliest])),
  };
}
