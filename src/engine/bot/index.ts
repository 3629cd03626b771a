import type { Command, Decision, Option } from '../core/index.js';
import { withoutPauses } from '../pausing.js';
import { rateActions } from './actions.js';
import { rateAttacks } from './attacks.js';
import { rateChoices } from './choices.js';
import { rateDice } from './dice.js';
import { rateManeuvers, rateOrder } from './flying.js';
import { choosePlace } from './placing.js';
import { best, type BotSight, type Pausable, type Rated, Situation } from './situation.js';

export * from './levels.js';
export type { BotSight } from './situation.js';

/** What the mission's hints make of an option, if anything. */
function preference(situation: Situation, option: Option): Rated | undefined {
  const ship = situation.ship(option.ship ?? situation.decision.ship);
  for (const hint of situation.hints('preference')) {
    const worth = `${option.id}:`.startsWith(`${hint.option}:`) ? hint.worth(option, ship) : undefined;
    if (worth === undefined) continue;
    const [spec, input] = [option.input, hint.input?.(option, ship)];
    if (spec?.type !== 'count' || typeof input !== 'number') return { option, worth, input };
    return { option, worth, input: Math.min(spec.max, Math.max(spec.min, Math.floor(input))) };
  }
  return undefined;
}

function* rate(situation: Situation): Pausable<Rated[]> {
  const { kind, ship } = situation.decision;
  if (kind === 'modify-dice') return rateDice(situation);
  const unit = situation.unit(ship);
  yield;
  if (kind === 'order') return rateOrder(situation);
  if (kind === 'attack') return rateAttacks(situation);
  if (kind === 'dial' && unit) return yield* rateManeuvers(situation, unit);
  if (kind === 'action' && unit) return yield* rateActions(situation, unit);
  return yield* rateChoices(situation);
}

function* choose(situation: Situation): Pausable<Rated | undefined> {
  if (situation.decision.kind === 'place')
    return yield* choosePlace(situation, (option) => preference(situation, option));
  return best((yield* rate(situation)).map((pick) => preference(situation, pick.option) ?? pick));
}

/**
 * Works out a seat's answer to one of its decisions, pausing often. The same arguments always give the same command.
 * Bots with different `salt` differ where little is at stake, such as in set-up. It must not give the dice away.
 */
export function* botCommandInSteps(sight: BotSight, decision: Decision, salt = ''): Generator<void, Command> {
  if (decision.kind === 'confirm-dials') return { decision: decision.id, option: 'confirm' };
  const { option, input } = (yield* choose(new Situation(sight, decision, salt))) ?? {};
  return { decision: decision.id, option: option?.id ?? decision.default, ...(input !== undefined && { input }) };
}

/** `botCommandInSteps` without the pauses. */
export function botCommand(sight: BotSight, decision: Decision, salt = ''): Command {
  return withoutPauses(botCommandInSteps(sight, decision, salt));
}
