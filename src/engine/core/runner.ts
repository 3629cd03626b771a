import type { Command, Input } from './decisions.js';
import { Ask, type Flow, Jump, type Offer, type Prompt, SAME_STAGE } from './flow.js';
import type { Game } from './game.js';
import { readInput } from './input.js';
import { Refusal } from './refusal.js';
import { isInPlay, type ShipId } from './ship.js';
import type { Call, Frame, State } from './state.js';
import type { StageInOrder, StepDefinition } from './steps.js';

/** Far more than any command needs. Reaching it means that abilities are triggering each other without end. */
const STEP_BUDGET = 50_000;
const WORK_OF_STEP = 10;

const definitionOf = ({ rulebook }: Game, { step }: Call): StepDefinition =>
  rulebook.steps.get(step) ?? rulebook.get('step', step);

function stageOf(game: Game, frame: Frame, name: string, definition = definitionOf(game, frame)): StageInOrder {
  const stage = definition.findStage(name, game, frame.args as never);
  if (!stage) throw new Error(`${frame.step} has no stage ${name}`);
  return stage;
}

const isList = (flow: Flow): flow is readonly Flow[] => Array.isArray(flow);

/** Queues what a stage or an answer called for, and moves the frame on. */
function follow(frame: Frame, flow: Flow, current: string | null): void {
  if (!flow) return;
  if (isList(flow)) {
    for (const part of flow) follow(frame, part, current);
  } else if (flow instanceof Jump) {
    frame.stage = flow.stage === SAME_STAGE ? current : flow.stage;
    if (flow.result !== undefined) frame.result = flow.result;
  } else {
    frame.queue.push(flow);
  }
}

export function push(game: Game, call: Call, { stageNames } = definitionOf(game, call)): void {
  const { step, args, into } = call;
  game.state.stack.push({ step, args, stage: stageNames[0] ?? null, queue: [], into, result: undefined });
}

function handBack(caller: Frame | undefined, into: string | undefined, result: unknown): void {
  if (caller && into && result !== undefined) (caller.args as Record<string, unknown>)[into] = result;
}

function pop({ state: { stack } }: Game, frame: Frame): void {
  stack.pop();
  handBack(stack[stack.length - 1], frame.into, frame.result);
}

/** Says whether the call has a frame of its own. */
function begin(game: Game, caller: Frame, call: Call): boolean {
  const definition = definitionOf(game, call);
  const result = definition.resultIfIdle?.(game, call.args as never);
  if (result === undefined) push(game, call, definition);
  else handBack(caller, call.into, result);
  return result === undefined;
}

function take(game: Game, frame: Frame, offer: Offer | undefined, input: Input | undefined): void {
  const current = frame.stage;
  frame.stage = current === null ? null : stageOf(game, frame, current).next;
  follow(frame, offer?.take(input), current);
}

function announce(game: Game, { announced, seat, question }: Prompt, { option: { id, label } }: Offer): void {
  if (announced)
    game.emit('choice-made', { seat, side: game.state.seats[seat]?.side ?? '', question, option: id, label });
}

export const defaultOf = (prompt: Prompt): string =>
  (typeof prompt.default === 'function' ? prompt.default() : prompt.default) ?? prompt.offers[0]?.option.id ?? '';

const offerIn = (prompt: Prompt, id: string): Offer | undefined =>
  prompt.offerOf ? prompt.offerOf(id) : prompt.offers.find(({ option }) => option.id === id);

function needsNoAnswer(game: Game, prompt: Prompt): boolean {
  if (game.state.seats[prompt.seat]?.conceded) return true;
  if (prompt.key !== undefined) return false;
  const [first, second] = prompt.offers;
  return !first || (!second && !first.option.input && !prompt.always);
}

function open(game: Game, prompts: Prompt[]): void {
  const { state } = game;
  state.open = prompts.map(({ key, seat }) => {
    const kept = key === undefined ? undefined : state.open.find((entry) => entry.key === key);
    return { id: kept?.id ?? `d${++state.counters.decision}`, key: key ?? '', seat };
  });
  game.prompts = prompts;
}

/** Runs the frame until it starts another, ends or asks. Returns what is left of the budget, or null once it asks. */
function advance(game: Game, frame: Frame, budget: number): number | null {
  const { state } = game;
  const definition = definitionOf(game, frame);
  const owner = definition.owned ? game.ship((frame.args as { ship: ShipId }).ship) : null;
  for (let left = budget - 1; left > 0 && !state.result; left--) {
    const current = frame.stage;
    game.work += WORK_OF_STEP;
    if ((owner && !isInPlay(owner)) || (current === null && frame.queue.length === 0)) {
      pop(game, frame);
      return left;
    }
    const call = frame.queue.shift();
    if (call) {
      if (begin(game, frame, call)) return left;
      continue;
    }
    const stage = stageOf(game, frame, current ?? '', definition);
    const outcome = stage.run(game, frame.args as never);
    if (game.halt) {
      game.halt();
      game.startWork();
    } else if (outcome instanceof Ask) {
      if (!settleAlone(game, frame, outcome.prompts)) return null;
    } else {
      frame.stage = stage.next;
      follow(frame, outcome, current);
    }
  }
  return state.result ? budget : 0;
}

/** Takes the answer to a prompt that needs none, and says whether there was one. If not, the prompts are opened. */
function settleAlone(game: Game, frame: Frame, prompts: Prompt[]): boolean {
  const settled = prompts.find((prompt) => needsNoAnswer(game, prompt));
  if (!settled && prompts.length > 0) {
    open(game, prompts);
    return false;
  }
  const offer = settled && offerIn(settled, defaultOf(settled));
  if (settled && offer) announce(game, settled, offer);
  take(game, frame, offer, offer?.option.input?.default);
  return true;
}

/** Runs steps until a player has to decide, or the match is over. */
export function run(game: Game): void {
  const { state } = game;
  game.prompts = null;
  game.startWork();
  for (let budget: number | null = STEP_BUDGET; budget !== null;) {
    const frame = state.stack[state.stack.length - 1];
    if (!frame || state.result) {
      state.stack = [];
      open(game, []);
      return;
    }
    if (budget === 0) {
      const steps = state.stack.map(({ step }) => step);
      throw new Error(`The step budget ran out in ${steps.slice(-8).join(' > ')}`);
    }
    budget = advance(game, frame, budget);
  }
}

/** Runs the waiting stage again. If it no longer asks anything, it has played on instead, and the state is spoilt. */
function askAgain(game: Game): Prompt[] | null {
  const frame = game.state.stack.at(-1);
  if (!frame) return [];
  if (frame.stage === null || frame.queue.length > 0) return null;
  const outcome = stageOf(game, frame, frame.stage).run(game, frame.args as never);
  return outcome instanceof Ask ? outcome.prompts : null;
}

/** Whether today's rules ask the questions that a stored state is waiting on. If not, the game must be thrown away. */
export function reopen(game: Game): boolean {
  const { open: stored, result } = game.state;
  const prompts = askAgain(game);
  if (prompts?.length !== stored.length || (stored.length === 0 && !result)) return false;
  const isSame = (prompt: Prompt, index: number): boolean => {
    const { key, seat = prompt.seat } = stored[index] ?? {};
    return key === (prompt.key ?? '') && seat === prompt.seat && !needsNoAnswer(game, prompt);
  };
  if (!prompts.every(isSame)) return false;
  game.state.open = stored.map((entry, index) => ({ ...entry, seat: prompts[index]?.seat }));
  game.prompts = prompts;
  return true;
}

/** The open prompts, in the order of `state.open`. A copy works them out afresh. */
export function promptsOf(game: Game): Prompt[] {
  game.startWork();
  const prompts = game.prompts ?? askAgain(game);
  if (!prompts) throw new Error(`${game.state.stack.at(-1)?.step} asked a question that it does not ask again`);
  return (game.prompts = prompts);
}

export const waitingFor = ({ seats, open: questions }: State): number[] =>
  seats.map((_, seat) => seat).filter((seat) => questions.some((question) => question.seat === seat));

/** Answers a decision for one of `seats` and plays on. Returns the seat that answered. */
export function answer(game: Game, command: Command, seats: readonly number[]): number {
  const { state } = game;
  const index = state.open.findIndex(({ id }) => id === command.decision);
  const prompt = promptsOf(game)[index];
  const frame = state.stack.at(-1);
  if (!prompt || !frame) {
    const why = state.result ? 'the match is over' : 'it has been answered, or was never asked';
    throw new Refusal('stale-decision', `Decision ${command.decision} is not open: ${why}`);
  }
  if (!seats.includes(prompt.seat)) {
    throw new Refusal('not-your-decision', `Decision ${command.decision} is for seat ${prompt.seat}`);
  }
  const offer = offerIn(prompt, command.option);
  if (!offer) {
    const ids = prompt.offers.map(({ option }) => option.id).join(', ');
    throw new Refusal(
      'unknown-option',
      `"${command.option}" is not an option of ${command.decision}; these are: ${ids}`,
    );
  }
  const input = readInput(offer.option.input, command.input);
  const objection = input === undefined ? null : offer.objection?.(input);
  if (objection) throw new Refusal('illegal-input', objection);

  state.open.splice(index, 1);
  announce(game, prompt, offer);
  take(game, frame, offer, input);
  run(game);
  return prompt.seat;
}
