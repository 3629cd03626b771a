import type { Ability, AbilityStage } from './abilities.js';
import { cardBehind, cardSourceOf, identify } from './card-names.js';
import type { AbilityLocals } from './context.js';
import { Ask, finish } from './flow.js';
import type { Game } from './game.js';
import { findAbility, limitKey, subjectOf } from './opportunities.js';
import type { AbilityRef, Source } from './state.js';
import { defineStep, type Stage, type StageInOrder } from './steps.js';

export type AbilityFrame = AbilityRef & AbilityLocals;

function announce(game: Game, frame: AbilityFrame, ability: Ability): void {
  const { source } = frame;
  if (ability.limit) game.state.spent[limitKey(source, ability)] = ability.limit;
  if (ability.quiet || source.type === 'rule') return;
  const { id, name } = identify(source);
  const ship = source.ship ?? subjectOf(game, frame.event)?.id ?? null;
  game.emit('ability-used', {
    ship,
    card: id,
    cardType: source.type,
    ability: ability.id,
    name: source.type === 'mission' ? (ability.label ?? name) : name,
  });
}

/** The options of a question that an ability asks midway come from its card too. */
function credit({ prompts }: Ask, source: Source): void {
  for (const { option } of prompts.flatMap(({ offers }) => offers))
    if (option.id !== 'pass') option.source ??= cardSourceOf(source);
}

const staged =
  (run: AbilityStage<object>): Stage<AbilityFrame> =>
  (game, frame) => {
    const outcome = run(game.context(frame.source, frame.event, subjectOf(game, frame.event), frame));
    if (outcome instanceof Ask && frame.source.type !== 'rule') credit(outcome, frame.source);
    return outcome;
  };

/** The ability is paid for and done; then come its later stages, and the event is handed back. */
function stageOf(ability: Ability, name: string): StageInOrder<AbilityFrame> | undefined {
  if (name === 'hand-back') return { run: (_, { event }) => finish(event), next: null };
  if (name === 'pay') {
    const pay: Stage<AbilityFrame> = (game, frame) => {
      announce(game, frame, ability);
      return ability.cost && staged(ability.cost.pay)(game, frame);
    };
    return { run: pay, next: 'do' };
  }
  const later = ability.later ? Object.keys(ability.later) : [];
  const next = later[later.indexOf(name) + 1] ?? 'hand-back';
  if (name === 'do')
    return { run: (game, frame) => (frame.paid === false ? finish() : staged(ability.do)(game, frame)), next };
  const run = ability.later?.[name];
  return run && { run: staged(run), next };
}

export const USE_ABILITY = 'ability';

/** Resolves an ability. Its result is the event, as the ability left it. */
export const useAbility = defineStep<AbilityFrame>(USE_ABILITY, {
  stageNames: ['pay', 'do', 'hand-back'],
  findStage: (name, game, frame: AbilityFrame) => {
    const ability = findAbility(game, frame);
    return ability && stageOf(ability, name);
  },
  owned: false,
  sourceOf: ({ state }, { source }: AbilityFrame) => (source.type === 'rule' ? undefined : cardBehind(state, source)),
});
