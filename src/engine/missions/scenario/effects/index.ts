// Lists of effects as the stages of a step. Each stage has the name of its effect, and a match stores that.
import { AGAIN, type Ask, type Defined, finish, type Flow, type Game, step } from '../../../core/index.js';
import type { Effect, Effects } from '../format/index.js';
import { readGame } from '../game-reading.js';
import type { Script } from '../script.js';
import type { Scope } from '../table.js';
import { mayBegin, spend } from '../work.js';
import type { Block, Compiler } from './act.js';
import { mark, orderSides, raise, score, set, unmark } from './counting.js';
import { add, deploy } from './deploying.js';
import { branch, choose, forEach, forEachSide, prevent, question, repeat, roll, rollThen, say } from './flow.js';
import { detonate, drop, move, pickUp } from './pieces.js';
import { place } from './placing.js';
import { capture, damage, destroy, equip, fly, freeAction, give, remove, repair, revive, take } from './ships.js';

const VERBS = {
  ...{ score, raise, set, mark, unmark, orderSides },
  ...{ give, take, damage, repair, equip, freeAction, destroy, remove, revive, capture, fly },
  ...{ pickUp, drop, move, detonate, place, deploy, add },
  ...{ choose, ask: question, roll, forEach, forEachSide, repeat, say, prevent },
} satisfies Record<string, Compiler<never>>;

const verbOf = (effect: Effect): keyof typeof VERBS | undefined =>
  Object.keys(effect).find((key): key is keyof typeof VERBS => Object.hasOwn(VERBS, key));

/** What a list of effects keeps between its stages. */
export interface Memory {
  scope?: Scope;
  /** The stage that is being gone at again, and what it has noted. */
  at?: string;
  done?: string[];
}

/** `keep` is how it changes its memory, which it does only when it is not asking. */
export type EffectStage = (game: Game, memory: Memory, keep: (change: Memory) => void) => Flow | Ask;

export const inFrame =
  (stage: EffectStage) =>
  (game: Game, memory: Memory = {}): Flow | Ask =>
    stage(game, memory, (change) => void Object.assign(memory, change));

/** The stages that the referee puts around a list of effects. */
const TAKEN = [
  'pay',
  'do',
  'hand-back',
  'begin',
  'fixed-pieces',
  'initiative',
  'share-out',
  'counters',
  'before-forces',
  'muster',
  'after-forces',
];

/** Compiles the effects of one document, and gathers the steps that they need. */
export class EffectCompiler {
  readonly steps: Defined[] = [rollThen];

  constructor(readonly script: Script) {}

  /** `path` names the list within the document. */
  stages(path: string, effects: Effects): [name: string, stage: EffectStage][] {
    const names = [...TAKEN];
    return effects.map((effect) => {
      const wanted = effect.id ?? verbOf(effect) ?? 'if';
      let name = wanted;
      for (let copy = 2; names.includes(name); copy++) name = `${wanted}-${copy}`;
      names.push(name);
      return [name, this.stage(`${path}/${name}`, name, effect)];
    });
  }

  /** `admits` is asked as the list begins. */
  block(path: string, effects: Effects = [], admits?: (game: Game, scope: Scope) => boolean): Block {
    if (effects.length === 0 && !admits) return () => null;
    const list = step<Memory>(`${this.script.id}/${path}`, {
      begin: (game, { scope = {} }) =>
        mayBegin(this.script, game) && admits?.(game, scope) !== false ? null : finish(),
      ...Object.fromEntries(this.stages(path, effects).map(([name, stage]) => [name, inFrame(stage)])),
    });
    this.steps.push(list);
    return (scope) => list({ scope });
  }

  private stage(path: string, name: string, effect: Effect): EffectStage {
    const { script } = this;
    const verb = verbOf(effect);
    const compile = (verb ? VERBS[verb] : branch) as Compiler<Effect>;
    const act = compile(effect, { script, block: (inner, effects) => this.block(`${path}/${inner}`, effects) });
    return (game, { scope, at, done: noted = [] }, keep) => {
      const read = readGame(script, game, scope);
      const done = at === name ? noted : [];
      if (!spend(script, game, 60 + 5 * done.length) || (verb && at !== name && !read.holds(effect.if))) return null;
      const again = (...entries: string[]): Flow => {
        keep({ at: name, done: [...done, ...entries] });
        return AGAIN;
      };
      return act({ game, read, done, again });
    };
  }
}

/** Every effect of a list, and those within them. */
export const allEffects = (effects: Effects = []): Effect[] =>
  effects.flatMap((effect) => [
    effect,
    ...allEffects('do' in effect ? effect.do : undefined),
    ...allEffects('else' in effect ? effect.else : undefined),
    ...allEffects('offTable' in effect ? effect.offTable : undefined),
    ...Object.values('answers' in effect ? effect.answers : {}).flatMap((answer) => allEffects(answer.do)),
  ]);
