import { type Ask, findPiece, type Flow, type Game, type Piece, type Ship, type SideId } from '../../../core/index.js';
import { contendersIn } from '../contenders.js';
import type { Amount, Effects, Sides, Status, Things } from '../format/index.js';
import { clamp, type Script } from '../script.js';
import type { Reading, Scope } from '../table.js';

/** One go at an effect. One that asks is gone at again, so it must change nothing until it is answered. */
export interface Run {
  game: Game;
  read: Reading;
  /** What it has noted on earlier goes. */
  done: readonly string[];
  /** Notes these, and has it gone at again once what it calls for is done. */
  again: (...entries: string[]) => Flow;
}

export type Act = (run: Run) => Flow | Ask;

/** Calls for a list of effects. */
export type Block = (scope: Scope) => Flow;

/** Where in a document an effect is compiled. */
export interface Site {
  script: Script;
  /** Compiles a list of effects that lies within it, under a name that is stored. */
  block: (name: string, effects: Effects | undefined) => Block;
}

export type Compiler<E> = (effect: E, site: Site) => Act;

export const shipsIn = ({ game, read }: Run, things: Things, status?: Status[]): Ship[] =>
  read.pick(things, status).flatMap(({ id, sort }) => (sort === 'piece' ? [] : game.ship(id)));

export const piecesIn = ({ game, read }: Run, things: Things): Piece[] =>
  read.pick(things).flatMap(({ id, sort }) => (sort === 'piece' && findPiece(game, id)) || []);

/** A side that is out gets no ships and is asked nothing. */
export function sidesStillIn({ game, read }: Run, sides: Sides): SideId[] {
  const contenders = contendersIn(game);
  return read.sides(sides).filter((side) => contenders.includes(side));
}

export const upTo = ({ read }: Run, amount: Amount, most: number): number => clamp(read.number(amount), 0, most);

/** Counts the work that the referee will have with each of these, and gives none of them if that is too much. */
export const afford = <T>({ read }: Run, things: T[], unitsEach: number): T[] =>
  read.table.spend(things.length * unitsEach) ? things : [];
