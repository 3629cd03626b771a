// The open prompts as clients see them.
import { cardBehind, cardSourceOf, identify } from './card-names.js';
import type { Command, Decision, Trigger } from './decisions.js';
import type { Prompt } from './flow.js';
import type { Game } from './game.js';
import type { ShipEvent } from './hooks.js';
import { defaultOf, promptsOf } from './runner.js';
import { idOfTiming, TIMING } from './timing.js';
import { type Missing, reasonInWords, type Unavailable } from './unavailable.js';
import { USE_ABILITY } from './use-ability.js';

/** The latest moment to have been answered. Nothing else of its event is told, as that may be secret. */
function triggerOf({ state: { stack } }: Game): Trigger | undefined {
  const frame = stack.findLast(({ step }) => step === TIMING || step === USE_ABILITY);
  if (!frame) return undefined;
  const { hook, event } = frame.args as { hook: string; event: Partial<ShipEvent> };
  return event.ship ? { timing: idOfTiming(hook), ship: event.ship } : { timing: idOfTiming(hook) };
}

function unavailableOf({ state }: Game, { id, label, reason, source, by, target, range }: Missing): Unavailable {
  const card = by && by.type !== 'rule' ? cardBehind(state, by) : undefined;
  const words = reasonInWords(reason, card && identify(card).name);
  const unavailable: Unavailable = { id, label, reason, text: `${words.charAt(0).toUpperCase()}${words.slice(1)}.` };
  if (source) unavailable.source = source;
  if (card) unavailable.by = cardSourceOf(card);
  if (target) unavailable.target = target;
  if (range) unavailable.range = range;
  return unavailable;
}

function decisionOf(game: Game, prompt: Prompt, id: string, explained: boolean): Decision {
  const { seat, kind, ship, prompt: text, question, values } = prompt;
  const options = prompt.options?.slice() ?? prompt.offers.map((offer) => offer.describe?.() ?? offer.option);
  const decision: Decision = { id, seat, kind, prompt: text, question, default: defaultOf(prompt), options };
  if (ship) decision.ship = ship;
  if (values) decision.values = values;
  // In a timing window, each option has a source of its own.
  const card = game.state.stack.at(-1)?.step === TIMING ? undefined : game.cardAtWork;
  if (card) decision.source = cardSourceOf(card);
  const trigger = triggerOf(game);
  if (trigger) decision.trigger = trigger;
  const missing = explained ? prompt.missing?.() : undefined;
  if (missing?.length) decision.unavailable = missing.map((each) => unavailableOf(game, each));
  return decision;
}

/** Only when `explained` is it worked out what is unavailable. */
export function decisionsFor(game: Game, seats: readonly number[], explained = false): Decision[] {
  const decisions: Decision[] = [];
  promptsOf(game).forEach((prompt, index) => {
    if (seats.includes(prompt.seat))
      decisions.push(decisionOf(game, prompt, game.state.open[index]?.id ?? '', explained));
  });
  return decisions;
}

/** The ids alone, which need no odds or other details. */
export function commandsFor(game: Game, seats: readonly number[]): Command[] {
  const commands: Command[] = [];
  promptsOf(game).forEach((prompt, index) => {
    if (!seats.includes(prompt.seat)) return;
    const decision = game.state.open[index]?.id ?? '';
    for (const { id } of prompt.options ?? prompt.offers.map(({ option }) => option))
      commands.push({ decision, option: id });
  });
  return commands;
}
