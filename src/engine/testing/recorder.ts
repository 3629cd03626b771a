import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Decision, State } from '../core/index.js';

/** A match paused at a prompt, as the corpus keeps it. */
export interface Paused {
  state: State;
  asked: (Pick<Decision, 'id' | 'seat' | 'kind'> & { options: string[] })[];
}

export const pauseOf = (state: State, decisions: readonly Decision[]): Paused => ({
  state,
  asked: decisions.map(({ id, seat, kind, options }) => ({
    id,
    seat,
    kind,
    options: options.map((option) => option.id),
  })),
});

type Fields = Record<string, unknown>;

/** Ships' ids and numbers do not make one prompt different from another. */
const general = (text: string): string => text.replace(/\b[a-z]+-\d+\b/g, '*').replace(/([|#:])\d+\b/g, '$1n');

function* namesIn(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) return;
  const { step, stage = 'queued', args, source, scope = '', hook, name, done } = value as Fields;
  if (typeof step === 'string') {
    const { source: of, hook: on = '', name: which = '' } = args as Fields;
    yield JSON.stringify([step, stage, step === 'ability' && (of as Fields).card, on, which]);
  }
  if (source && hook && name)
    yield JSON.stringify([(source as Fields).card, (source as Fields).face, scope, hook, name]);
  if (Array.isArray(done)) yield* done.map((key) => `done ${general(String(key))}`);
  for (const item of Object.values(value)) yield* namesIn(item);
}

/** What makes a pause worth keeping: its question, each option of it, and each name that its state holds. */
export function featuresOf({ state, asked }: Paused): string[] {
  const top = state.stack.at(-1);
  const { hook, source } = (top?.args ?? {}) as Fields;
  const question = JSON.stringify([top?.step, top?.stage, hook, (source as Fields | undefined)?.card]);
  return [
    `${state.mission} ${question}`,
    `${state.seats.length} seats ${state.phase} ${asked[0]?.kind}`,
    ...asked.flatMap(({ options }) => options.map((id) => `${question} ${general(id).split(':', 3).join(':')}`)),
    ...namesIn([state.stack, state.waitingAttacks]),
    ...Object.keys(state.spent).map((key) => `spent ${general(key)}`),
    ...state.effects.map(({ name, source: { card } }) => `effect ${name} ${card}`),
    ...state.pieces.map(({ kind, shape }) => `piece ${kind} ${typeof shape === 'string' ? shape : ''}`),
  ];
}

/** Returns a filter that passes each pause with a feature that no earlier one had. */
export function novelty(): (paused: Paused) => boolean {
  const seen = new Set<string>();
  return (paused) => {
    const before = seen.size;
    for (const feature of featuresOf(paused)) seen.add(feature);
    return seen.size > before;
  };
}

const isNovel = novelty();

/** With `RECORD_PAUSES` set to a directory, notes there each different prompt that this process reaches. */
export function recordPause(state: State, decisions: () => Decision[]): void {
  const directory = process.env.RECORD_PAUSES;
  if (!directory || state.result) return;
  const paused = pauseOf(state, decisions());
  if (isNovel(paused)) appendFileSync(join(directory, `${process.pid}.jsonl`), `${JSON.stringify(paused)}\n`);
}
