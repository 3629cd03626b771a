import type { Hooks } from './abilities.js';
import { cardBehind, cardSourceOf, identify } from './card-names.js';
import { entriesOf, partsUsedBy } from './card-parts.js';
import type { EventFields, Sourced } from './events.js';
import type { Game } from './game.js';
import { copyJson, type Json } from './json.js';
import type { Defined, Part } from './rulebook.js';
import type { ShipId } from './ship.js';
import type { Call, Effect, Source, Span } from './state.js';
import { step } from './steps.js';

export interface EffectStart {
  source: Source;
  target: ShipId;
  until: Span;
  data?: Json;
}

export const START_EFFECT = 'start-effect';

function describe({ state }: Game, { source, target }: Effect): EventFields['effect-ended'] & Sourced {
  const { id: card, name } = identify(source);
  return { ship: target, card, name, source: cardSourceOf(cardBehind(state, source)) };
}

function endEffects(game: Game, isOver: (effect: Effect) => boolean): void {
  const { state } = game;
  if (!state.effects.some(isOver)) return;
  for (const ended of state.effects.filter(isOver)) game.emit('effect-ended', describe(game, ended));
  game.alter(state, { effects: state.effects.filter((running) => !isOver(running)) });
}

export const startEffect = step<EffectStart & { name: string }>(START_EFFECT, {
  start: (game, { name, source, target, until, data = null }) => {
    if (!game.rulebook.find('effect', name)) throw new Error(`${source.card} does not list ${name} under "uses"`);
    const started = copyJson({ uid: game.nextUid(), name, source, target, until, data });
    game.alter(game.state, { effects: [...game.state.effects, started] });
    game.emit('effect-started', { ...describe(game, started), until });
  },
});

export type EffectStep = ((start: EffectStart) => Call) & Defined;

/** Hooks that can be put on a ship for a while, as the step that does so. Its card lists it under `uses`. */
export function effect(name: string, hooks: Hooks): EffectStep {
  const parts: Part[] = [{ kind: 'effect', name, definition: entriesOf(name, hooks) }, ...partsUsedBy(hooks)];
  return Object.assign((start: EffectStart) => startEffect({ name, ...start }), { parts });
}

export const endEffect = step<{ uid: number }>('end-effect', {
  end: (game, { uid }) => {
    endEffects(game, (running) => running.uid === uid);
  },
});

/** Ends the effects, and frees the abilities, that were to last until now. */
export function endSpan(game: Game, span: Span): void {
  const { state } = game;
  endEffects(game, ({ until }) => until === span);
  for (const key in state.spent) if (state.spent[key] === span) Reflect.deleteProperty(state.spent, key);
  if (span !== 'round') return;
  for (const running of state.effects) if (running.until === 'next-round') running.until = 'round';
}
