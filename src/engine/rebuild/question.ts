// Makes a table ask the question that the view has open.
import {
  ask,
  copyJson,
  type Decision,
  decisionsFor,
  type Frame,
  type Game,
  keyOf,
  nameOf,
  opportunitiesFor,
  type Option,
  type Prompt,
  promptsOf,
  reopen,
  step,
  TIMING,
  waitingFor,
} from '../core/index.js';
import { actionsFor, performAction, performAttack, weaponsOf } from '../play/index.js';
import type { GameView } from '../view/index.js';

const isOptionOf = (name: string, { id }: Option): boolean =>
  id.startsWith(name) && /^($|[:#])/.test(id.slice(name.length));

/** A view does not say what has had its turn, but what the rules would offer and the view does not must have had it. */
function useUp(game: Game, { options }: Decision, shown: readonly Option[]): boolean {
  const frame = game.state.stack.at(-1);
  const surplus = options.filter(({ id }) => !shown.some((option) => option.id === id));
  if (!frame || surplus.length === 0) return false;
  const isSurplus = (name: string): boolean =>
    surplus.some((option) => isOptionOf(name, option)) && !shown.some((option) => isOptionOf(name, option));
  if (frame.step === TIMING) {
    type Moment = { hook: string; event: object };
    const window = frame.args as Moment & { shared?: Moment[]; done?: string[] };
    const all = [window, ...(window.shared ?? [])].flatMap(({ hook, event }) => opportunitiesFor(game, hook, event));
    window.done = [...(window.done ?? []), ...all.filter((one) => isSurplus(nameOf(one))).map(keyOf)];
  } else if (frame.step === performAction({ ship: '', free: false }).step) {
    const { ship: id, free } = frame.args as { ship: string; free: boolean };
    const ship = game.ship(id);
    const names = actionsFor(game, ship, free, frame.args).map((action) => nameOf(action));
    ship.round.actions.push(...names.filter(isSurplus));
  } else if (frame.step === performAttack({ ship: '' }).step) {
    const ship = game.ship((frame.args as { ship: string }).ship);
    const fired = weaponsOf(game, ship).filter(({ id }) => isSurplus(id));
    if (ship.sections) ship.round.fired = fired.map(({ uid }) => uid ?? 0);
  }
  game.prompts = null;
  return true;
}

const idsOf = ({ options }: Decision): string => String(options.map(({ id }) => id).sort());

/** Whether two decisions ask the same thing, whatever they offer. */
export const isSameQuestion = (a: Decision, b: Decision): boolean =>
  a.seat === b.seat &&
  a.question === b.question &&
  a.ship === b.ship &&
  a.trigger?.timing === b.trigger?.timing &&
  a.trigger?.ship === b.trigger?.ship;

/** Opens the questions of the game's stack, under the ids that the view gives them. */
export function openAsShown(game: Game, { pending }: GameView): Decision[] {
  const { state } = game;
  const unmatched = [...pending];
  state.counters.decision = Math.max(0, ...pending.map(({ id }) => Number(id.slice(1)) || 0));
  state.open = promptsOf(game).map(({ key = '', seat, ship }) => {
    const index = unmatched.findIndex((decision) => decision.seat === seat && decision.ship === ship);
    const id = index < 0 ? `d${++state.counters.decision}` : (unmatched.splice(index, 1)[0]?.id ?? '');
    return { id, key, seat };
  });
  return decisionsFor(game, [...game.state.seats.keys()]);
}

/** Whether the game's stack asks what the view has open. If not, the game is spoilt. */
export function asksAsShown(game: Game, view: GameView, seat: number): boolean {
  const { pending } = view;
  let asked = openAsShown(game, view);
  const [shown] = pending;
  // Each use of a card that is ruled out can bring another's to the front.
  for (let tries = 0; tries < 3 && shown && asked[0] && asked.length === 1; tries++) {
    if (!useUp(game, asked[0], asked[0].seat === shown.seat ? shown.options : [])) break;
    asked = openAsShown(game, view);
  }
  const seats = [seat, ...pending.map((decision) => decision.seat)];
  const own = asked.filter((decision) => seats.includes(decision.seat));
  const isShown = (decision: Decision): boolean =>
    pending.some((other) => isSameQuestion(decision, other) && idsOf(decision) === idsOf(other));
  return (
    own.length === pending.length &&
    own.every(isShown) &&
    String(waitingFor(game.state)) === String(view.waitingFor) &&
    reopen(game)
  );
}

function promptOf({ seat, kind, ship, prompt, question, values, options, default: usual }: Decision): Prompt {
  const offers = options.map((option) => ({ option, take: () => null }));
  return { seat, kind, ...(ship && { ship }), prompt, question, values, offers, default: usual, always: true };
}

/** Asks a question that no line of play was found to lead to. Its answers do nothing, and what it was part of is over. */
export const standIn = step<{ decisions: Decision[] }>('stand-in', {
  ask: (_, { decisions }) => ask(...decisions.map(promptOf)),
  close: ({ state }) => void Object.assign(state, { attack: null, waitingAttacks: null, roll: null }),
});

const unseen = (seat: number): Decision => ({
  id: '',
  seat,
  kind: 'choice',
  question: 'unseen',
  prompt: 'A question that the view did not show',
  default: 'pass',
  options: [{ id: 'pass', label: 'Go on' }],
});

export function standInFor({ pending, waitingFor: seats }: GameView): Frame {
  const others = seats.filter((seat) => !pending.some((decision) => decision.seat === seat));
  return { ...standIn({ decisions: copyJson([...pending, ...others.map(unseen)]) }), stage: 'ask', queue: [] };
}
