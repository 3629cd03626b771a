import { type Game, isInPlay } from '../../core/index.js';
import { hullLeft } from '../../play/index.js';
import type { Sight } from '../../rebuild/index.js';
import { objectiveViews, Views } from '../../view/index.js';
import { Situation, sum } from '../situation.js';
import { gapOf } from '../unit.js';
import { indexOfMost, type Random } from './chance.js';
import type { Fighter } from './fighter.js';
import { habitsOf, movesByHabit } from './habits.js';
import { Scene } from './scene.js';
import { type Moves, Sketch } from './sketch.js';
import { BUDGET, WORTHS } from './tuning.js';

/** How many sets of the enemy's hidden dials are imagined. */
const GUESSES = 8;
/** An enemy farther off than this from all of the bot's ships is not worth guessing at. */
const NEAR = 600;
/** For a ship that is off the table and not lost: the worth of a unit of its strength. */
const SCALE_OFF_TABLE = 3;

/** A seat's sight of a game that the bot has imagined. */
export function sightIn(game: Game, sight: Sight, seat: number): Sight {
  const { objectives } = game.rulebook.get('whole-mission', sight.mission);
  return { ...sight, view: new Views(game, objectiveViews(game, objectives)).for([seat], []) };
}

const layoutOf = ({ state: { ships, pieces } }: Game, situation: Situation): string =>
  JSON.stringify([
    pieces.map(({ kind, pose }) => [kind, pose]),
    ships.map((ship) => (isInPlay(ship) && !situation.unit(ship.id) ? ship.pose : 0)),
    ships.map(({ level }) => level),
  ]);

/** Rates the games that could follow from one decision, all against the same guesses at the enemy's dials. */
export class Judge {
  pairsLeft = BUDGET.pairs;
  private readonly scenes = new Map<string, Scene>();
  /** By ship, its maneuver in each guess and then its likeliest. */
  private readonly guesses = new Map<string, (string | undefined)[]>();

  constructor(
    private readonly sight: Sight,
    private readonly situation: Situation,
    start: Game,
    private readonly side: string,
    random: Random,
  ) {
    const scene = new Scene(situation);
    this.scenes.set(layoutOf(start, situation), scene);
    const sketch = new Sketch(scene, start, side);
    const fighters = sketch.actors.map(({ fighter }) => fighter);
    const own = situation.units.filter((unit) => unit.side === side);
    const isNear = ({ unit }: Fighter): boolean => own.some((other) => gapOf(unit, other) < NEAR);
    const habits = habitsOf(sight, situation, fighters, isNear);
    const likeliest = habits.map((worths) => Math.max(0, indexOfMost(worths)));
    for (const actor of sketch.actors) actor.likeliest = likeliest[actor.index] ?? 0;
    // The enemy may instead have foreseen the bot's dials.
    let shrewdest = likeliest;
    for (const [index, fighter] of fighters.entries()) {
      const cost = fighter.moves.length * sketch.cost;
      if (fighter.moves.length < 2 || !isNear(fighter) || this.pairsLeft < BUDGET.pairs / 2 + cost) continue;
      this.pairsLeft -= cost;
      const worths = fighter.moves.map((_, move) => -sketch.worthOf(shrewdest.with(index, move)));
      shrewdest = shrewdest.with(index, indexOfMost(worths));
    }
    const sets = [...movesByHabit(habits, GUESSES - 2, random, [0.05, 0.4]), shrewdest, shrewdest, likeliest];
    for (const [index, { ship, moves }] of fighters.entries())
      this.guesses.set(
        ship.id,
        sets.map((set) => moves[set[index] ?? 0]?.maneuver.id),
      );
  }

  /** `shot` is an attack that is about to be made, with the damage to expect of it. */
  worthOf(game: Game, shot?: { attacker: string; target: string; damage: number }): number {
    const { result } = game.state;
    const ending = result ? WORTHS.victory * { win: 1, draw: 0, loss: -1 }[result.outcomes[this.side] ?? 'draw'] : 0;
    const sketch = new Sketch(this.sceneOf(game), game, this.side);
    const movesIn = (guess: number): Moves =>
      sketch.actors.map(({ fighter: { ship, moves } }) =>
        Math.max(
          0,
          moves.findIndex(({ maneuver }) => maneuver.id === this.guesses.get(ship.id)?.[guess]),
        ),
      );
    const likeliest = movesIn(GUESSES);
    for (const actor of sketch.actors) {
      const { id } = actor.fighter.ship;
      actor.likeliest = likeliest[actor.index] ?? 0;
      actor.hasFired = id === shot?.attacker;
      actor.dealt = id === shot?.target ? shot.damage : 0;
    }
    const guesses = sketch.actors.some(({ fighter }) => fighter.moves.length > 1) ? GUESSES : 1;
    this.pairsLeft -= guesses * sketch.cost;
    const worths = Array.from({ length: guesses }, (_, guess) => sketch.worthOf(movesIn(guess)));
    return ending + this.worthOffTable(game) + sum(worths) / guesses;
  }

  private worthOffTable(game: Game): number {
    const away = game.state.ships.filter((ship) => !isInPlay(ship) && ship.status !== 'destroyed');
    return sum(
      away.map(
        (ship) => (ship.side === this.side ? 1 : -1) * SCALE_OFF_TABLE * Math.sqrt(hullLeft(game, ship) + ship.shields),
      ),
    );
  }

  /** A bomb that is dropped or a ship that arrives changes what every place is worth. */
  private sceneOf(game: Game): Scene {
    const { sight, situation } = this;
    const layout = layoutOf(game, situation);
    let scene = this.scenes.get(layout);
    if (scene) return scene;
    const { view } = sightIn(game, sight, situation.decision.seat);
    // Ships keep the worth that they had, so that the scenes can be compared.
    const ships = view.ships.map((ship) => {
      const before = situation.ship(ship.id);
      return before?.pose && before.level === ship.level ? before : ship;
    });
    scene = new Scene(
      new Situation({ ...sight, view: { ...sight.view, ships, pieces: view.pieces } }, situation.decision, ''),
    );
    this.scenes.set(layout, scene);
    return scene;
  }
}
