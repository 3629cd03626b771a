import type { Command, Decision, Option } from '../core/index.js';
import { rateActions } from './actions.js';
import { rateAttacks } from './attacks.js';
import { rateChoices } from './choices.js';
import { rateDice } from './dice.js';
import { rateManeuvers, rateOrder } from './flying.js';
import { choosePlace } from './placing.js';
import type { Answer, Pausable, Rated, Situation } from './situation.js';

/** What the mission's hints make of an option, if anything. */
export function preference(situation: Situation, option: Option): Rated | undefined {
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

/** What the standard bot makes of each option. Of a placement, it rates only the one that it would make. */
export function* rateOptions(situation: Situation): Pausable<Rated[]> {
  if (situation.decision.kind !== 'place')
    return (yield* rate(situation)).map((pick) => preference(situation, pick.option) ?? pick);
  const pick = yield* choosePlace(situation, (option) => preference(situation, option));
  return pick ? [pick] : [];
}

export const commandFor = (decision: Decision, pick?: Answer): Command => ({
  decision: decision.id,
  option: pick?.option.id ?? decision.default,
  ...(pick?.input !== undefined && { input: pick.input }),
});
