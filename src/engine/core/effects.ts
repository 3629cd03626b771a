import type { Hooks } from './abilities.js';
import { partsUsedBy } from './card-parts.js';
import type { Game } from './game.js';
import { copyJson, type Json } from './json.js';
import { type Defined, entriesOf, type Part } from './rulebook.js';
import type { ShipId } from './ship.js';
import type { Call, Source, Span } from './state.js';
import { step } from './steps.js';

export interface EffectStart {
  source: Source;
  target: ShipId;
  until: Span;
  data?: Json;
}

export const START_EFFECT = 'start-effect';

export const startEffect = step<EffectStart & { name: string }>(START_EFFECT, {
  start: (game, { name, source, target, until, data = null }) => {
    if (!game.rulebook.find('effect', name)) throw new Error(`${source.card} does not list ${name} under "uses"`);
    const started = copyJson({ uid: game.nextUid(), name, source, target, until, data });
    game.alter(game.state, { effects: [...game.state.effects, started] });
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
    game.alter(game.state, { effects: game.state.effects.filter((running) => running.uid !== uid) });
  },
});

/** Ends the effects, and frees the abilities, that were to last until now. */
export function endSpan(game: Game, span: Span): void {
  const { state } = game;
  if (state.effects.some(({ until }) => until === span))
    game.alter(state, { effects: state.effects.filter(({ until }) => until !== span) });
  for (const key in state.spent) if (state.spent[key] === span) Reflect.deleteProperty(state.spent, key);
  if (span !== 'round') return;
  for (const running of state.effects) if (running.until === 'next-round') running.until = 'round';
}
