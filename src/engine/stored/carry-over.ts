import {
  type AbilityRef,
  type Call,
  findAbility,
  finish,
  type Frame,
  type Game,
  START_EFFECT,
  step,
  USE_ABILITY,
} from '../core/index.js';
import { currentName, type Path, pathOfAbility, type Renamed } from './names.js';
import { type References, referencesIn } from './references.js';

const ABANDONED = { step: 'abandoned', stage: 'hand-back' };

/** Stands in for a step or ability that the rules have lost. What that had already called for still happens. */
export const abandoned = step<{ result?: object }>(ABANDONED.step, {
  [ABANDONED.stage]: (_, { result }) => finish(result),
});

function abandon(call: Call & Partial<Frame>): void {
  // Whoever opened an ability's window is waiting to be handed its event.
  call.args = call.step === USE_ABILITY ? { result: (call.args as AbilityRef).event } : {};
  call.step = ABANDONED.step;
  if (call.stage !== undefined) call.stage = ABANDONED.stage;
}

function isKnown(game: Game, { step: name, args, stage }: Call & Partial<Frame>): boolean {
  const definition = game.rulebook.find('step', name);
  if (!definition) return false;
  if (name === USE_ABILITY && !findAbility(game, args as AbilityRef)) return false;
  if (name === START_EFFECT && !game.rulebook.find('effect', (args as { name: string }).name)) return false;
  return !stage || definition.findStage(stage, game, args as never) !== undefined;
}

function rename(game: Game, { calls, sources }: References, renamed: Renamed): void {
  const lastWord = (...path: Path): string => (currentName(renamed, path) ?? path).at(-1) ?? '';
  for (const call of calls as (Call & Partial<Frame>)[]) {
    const owner = call.step === USE_ABILITY ? pathOfAbility(call.args as AbilityRef) : ['step', call.step];
    if (call.stage) call.stage = lastWord(...owner, call.stage);
    if (call.step === START_EFFECT)
      Reflect.set(call.args, 'name', lastWord('effect', (call.args as { name: string }).name));
    call.step = lastWord('step', call.step);
  }
  for (const source of sources) if (source.effect) source.effect = lastWord('effect', source.effect);
  for (const effect of game.state.effects) effect.name = lastWord('effect', effect.name);
}

/** Leaves a stored state holding only names that its game's rulebook knows. */
export function carryOver(game: Game, renamed: Renamed): void {
  const { state, rulebook } = game;
  const references = referencesIn(state);
  rename(game, references, renamed);
  for (const call of references.calls) if (!isKnown(game, call)) abandon(call);
  state.waitingAttacks &&= state.waitingAttacks.filter((ref) => findAbility(game, ref));
  game.alter(state, { effects: state.effects.filter(({ name }) => rulebook.find('effect', name)) });
}
