import type { Ask, Flow } from './flow.js';
import type { Game } from './game.js';
import { copyJson } from './json.js';
import type { Defined } from './rulebook.js';
import type { ShipId } from './ship.js';
import type { Call, Source } from './state.js';

declare module './rulebook.js' {
  interface Definitions {
    step: StepDefinition;
  }
}

/** `locals` starts as the call's arguments, and is the step's own to change. */
export type Stage<L> = (game: Game, locals: L) => Flow | Ask;

export interface StageInOrder<L = never> {
  run: Stage<L>;
  /** The name of the stage that follows. */
  next: string | null;
}

export interface StepDefinition {
  /** The stages that every call of it has, in order. */
  stageNames: readonly string[];
  findStage: (name: string, game: Game, locals: never) => StageInOrder | undefined;
  /** It is dropped as soon as its `ship` is out of play. */
  owned: boolean;
  /** The card that all within it is put down to; null for the rules. Without one, it is its caller's. */
  sourceOf?: (game: Game, args: never) => Source | null | undefined;
  /** For a call that plainly has nothing to do, and so needs no frame: its result. */
  resultIfIdle?: (game: Game, args: never) => unknown;
}

/** Makes a call for the step. A rulebook must list it before the call can run. */
export interface Step<L> extends Defined {
  (args: L): Call;
  /** The same without a copy, for plain JSON that nothing else holds, such as calls that have just been made. */
  owning(args: L): Call;
}

export function defineStep<L extends object>(name: string, definition: StepDefinition): Step<L> {
  const { stageNames, findStage, owned, sourceOf, resultIfIdle } = definition;
  const call = (args: L): Call => ({ step: name, args: copyJson(args), into: undefined });
  return Object.assign(call, {
    owning: (args: L): Call => ({ step: name, args, into: undefined }),
    parts: [{ kind: 'step', name, definition: { stageNames, findStage, owned, sourceOf, resultIfIdle } }] as const,
  });
}

export function inOrder<L>(stages: Record<string, Stage<L>>): Pick<StepDefinition, 'stageNames' | 'findStage'> {
  const stageNames = Object.keys(stages);
  const byName = new Map(
    Object.entries(stages).map(([name, run], index) => [name, { run, next: stageNames[index + 1] ?? null }]),
  );
  return { stageNames, findStage: (name) => byName.get(name) };
}

/** A step whose stages run in the order written. */
export const step = <L extends object>(name: string, stages: Record<string, Stage<L>>, owned = false): Step<L> =>
  defineStep(name, { ...inOrder(stages), owned });

/** A step that belongs to a ship, and stops wherever it is when that ship leaves play. */
export const shipStep = <L extends { ship: ShipId }>(name: string, stages: Record<string, Stage<L>>): Step<L> =>
  step(name, stages, true);

/** A step that says which card its events and questions come from. */
export const creditedStep = <L extends object>(
  name: string,
  sourceOf: (game: Game, locals: L) => Source | null | undefined,
  stages: Record<string, Stage<L>>,
): Step<L> => defineStep(name, { ...inOrder(stages), owned: false, sourceOf });
