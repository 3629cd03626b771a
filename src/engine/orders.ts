// Standing orders: how a seat answers ahead of time.
import { type Command, type Decision, type DecisionKind, type Json, Refusal } from './core/index.js';
import type { GameHandle } from './game-handle.js';

export interface Plan {
  kind: DecisionKind;
  option: string;
  ship?: string;
  round?: number;
  input?: Json;
}

export interface Orders {
  obvious: boolean;
  delegate: DecisionKind[];
  plans: Plan[];
}

/** How orders answer a decision. Without a `command`, the bot is to find one. */
export interface Ordered {
  decision: Decision;
  command?: Command;
  /** The plan that this uses up. */
  plan?: Plan;
}

/** Without the plans whose round is over. */
export const ordersIn = (orders: Orders, round: number): Orders => ({
  ...orders,
  plans: orders.plans.filter((plan) => (plan.round ?? round) >= round),
});

function isOnOffer(plan: Plan, { kind, ship, options }: Decision, round: number): boolean {
  if (plan.kind !== kind || (plan.round ?? round) !== round) return false;
  const option = options.find(({ id }) => id === plan.option);
  return option !== undefined && (plan.ship === undefined || plan.ship === ship || plan.ship === option.ship);
}

function accepts(game: GameHandle, seat: number, command: Command): boolean {
  try {
    game.copy().apply(command, [seat]);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The next answer that a seat's orders give, if any: by a plan, else as obvious, else by the bot. It pauses often. */
export function* nextOrdered(game: GameHandle, seat: number, orders: Orders): Generator<void, Ordered | undefined> {
  const decisions = game.decisions([seat]);
  for (const plan of orders.plans) {
    for (const decision of decisions) {
      if (!isOnOffer(plan, decision, game.state.round)) continue;
      const { option, input } = plan;
      const takesInput = input !== undefined && decision.options.some((one) => one.id === option && one.input);
      const command = { decision: decision.id, option, ...(takesInput && { input }) };
      if (!takesInput || accepts(game, seat, command)) return { decision, command, plan };
      yield;
    }
  }
  for (const decision of orders.obvious ? decisions : []) {
    const option = game.obviousOption(decision);
    if (option !== undefined) return { decision, command: { decision: decision.id, option } };
  }
  const decision = decisions.find(({ kind }) => orders.delegate.includes(kind));
  return decision && { decision };
}

/** For up to how many rounds the orders set dials, without which no match goes on. */
export function roundsOfDials({ delegate, plans }: Orders): number {
  if (delegate.includes('dial')) return Infinity;
  const dials = plans.filter(({ kind }) => kind === 'dial');
  const undated = dials.filter(({ round }) => round === undefined);
  const forShip = ({ ship }: Plan): number => undated.filter((plan) => (plan.ship ?? ship) === ship).length;
  return new Set(dials.flatMap(({ round }) => round ?? [])).size + Math.max(0, ...undated.map(forShip));
}
