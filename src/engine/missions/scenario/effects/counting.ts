// Effects on counters, marks and the order of the sides.
import { findPiece, type Piece, type Ship, shuffled } from '../../../core/index.js';
import { addToTally, marksOn, setMark, tallyOf } from '../../kit/index.js';
import { bounded, isPerSide, tallyFor } from '../amounts.js';
import type { Mark, OrderSides, Raise, Score, SetCounter, Sides, Status, Things, Unmark } from '../format/index.js';
import { ANYWHERE } from '../things.js';
import { type Act, afford, type Compiler, type Run } from './act.js';

function changeCounter(counter: string, sides: Sides | undefined, next: (run: Run, now: number) => number): Act {
  return (run) => {
    const { game, read } = run;
    const { scenario } = read.script;
    const owners = isPerSide(scenario, counter) ? read.sides(sides ?? 'this-side') : [undefined];
    const changes = owners.map((side) => {
      const tally = tallyFor(scenario, counter, side);
      return [tally, bounded(next(run, tallyOf(game, tally))) - tallyOf(game, tally)] as const;
    });
    return changes.map(([tally, change]) => addToTally(game, tally, change));
  };
}

export const raise: Compiler<Raise> = ({ raise: counter, by = 1, side }) =>
  changeCounter(counter, side, ({ read }, now) => now + read.number(by));

export const score: Compiler<Score> = ({ score: by, side }, site) => raise({ raise: 'score', by, side }, site);

export const set: Compiler<SetCounter> = ({ set: counter, to, side }) =>
  changeCounter(counter, side, ({ read }) => read.number(to));

function changeMarks(run: Run, mark: string, things: Things, change: number, status?: Status[]): undefined {
  const { game, read } = run;
  for (const { id } of afford(run, read.pick(things, status), 40)) {
    const bearer: Piece | Ship = findPiece(game, id) ?? game.ship(id);
    setMark(game, bearer, mark, Math.max(0, bounded(marksOn(bearer, mark) + change)));
  }
}

export const mark: Compiler<Mark> =
  ({ mark: name, on, count = 1 }) =>
  (run) =>
    changeMarks(run, name, on, run.read.number(count));

export const unmark: Compiler<Unmark> =
  ({ unmark: name, from, count }) =>
  (run) =>
    changeMarks(
      run,
      name,
      from ?? ['all-ships', name],
      count === undefined ? -Infinity : -run.read.number(count),
      from === undefined ? ANYWHERE : undefined,
    );

export const orderSides: Compiler<OrderSides> =
  ({ orderSides: first, by }) =>
  ({ game, read }) => {
    const ranks = new Map(game.sideOrder.map((side) => [side, read.with({ side }).number(by)]));
    const order = shuffled(game.state.chance, game.sideOrder).sort(
      (a, b) => ((ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)) * (first === 'lowest-first' ? 1 : -1),
    );
    game.state.initiativeOrder = order;
    game.emit('initiative-decided', { order });
    return null;
  };
