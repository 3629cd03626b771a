import type { Option } from '../core/index.js';
import { needsEvaluation, USE, worthOfAbility } from './abilities.js';
import { worthOfDamaging } from './attacks.js';
import { worthOfBlast } from './bombs.js';

import { gapOf, type Unit } from './unit.js';
import { moveIn, rateDeployments, rateManeuvers, rateReposition, worthOfPlace } from './flying.js';
import { plannedMove } from './forecast.js';
import { Evaluator } from './evaluator.js';
import { type Pausable, type Rated, type Situation, sum } from './situation.js';

const DECLOAKED = 0.8;

/** Whatever is aimed at an enemy is taken to harm it, and whatever is aimed at a friend to help it. */
function worthOfTarget(situation: Situation, target: Unit): number {
  if (target.side !== situation.side) return 2 * USE + 0.1 * target.worth;
  const isEngaged = situation.enemiesOf(target).some((enemy) => gapOf(target, enemy) < 300);
  return USE + 0.1 * Number(isEngaged) + 0.01 * target.worth;
}

function worthOfOption(situation: Situation, option: Option): number {
  const { id, source, purpose, affects } = option;
  if (id === 'pass') return 0;
  if (purpose === 'mute') return -Infinity;
  if (affects) return sum(affects.map((ship) => worthOfDamaging(situation, situation.unit(ship)))) - 0.01;
  if (purpose === 'allocate-energy') return situation.traitsOf(source).weapon ? USE : -1;
  const target = situation.unit(option.target);
  if (target?.ship) return worthOfTarget(situation, target);
  if (situation.decision.kind === 'ability') return USE;
  const isOwnCard = source?.ship !== undefined && situation.ship(source.ship)?.side === situation.side;
  return (isOwnCard ? USE : 0) + (id === situation.decision.default ? USE : 0);
}

/** For an option that moves a ship, changes its maneuver or places its bomb. */
function* ratePose(evaluator: Evaluator, option: Option): Pausable<Rated> {
  const { unit } = evaluator;
  if (option.pose && option.purpose === 'place-bomb') return { option, worth: worthOfBlast(evaluator, option.pose) };
  const move = moveIn(unit, option);
  const planned = plannedMove(unit);

  if (move && planned && option.purpose !== 'maneuver')
    return { option, worth: evaluator.worthOf(move) - evaluator.worthOf(planned) - 0.1 };
  // A ship that stays cloaked gives up its shot.
  const staying = worthOfPlace(evaluator, unit.spot) - (option.purpose === 'decloak' ? DECLOAKED : 0);
  return yield* rateReposition(evaluator, option, staying);
}

/** For abilities, and for every question that has no kind of its own. */
export function* rateChoices(situation: Situation): Pausable<Rated[]> {
  const { ship: id, options } = situation.decision;
  const ship = situation.ship(id);
  const own = situation.unit(id);
  if (ship?.status === 'docked' && options.every(({ pose }) => pose)) return yield* rateDeployments(situation);
  if (own && ship?.pilot === null && options.some(({ difficulty }) => difficulty))
    return yield* rateManeuvers(situation, own);
  const evaluators = new Map<Unit, Evaluator>();
  const picks: Rated[] = [];
  for (const option of options) {
    // A decision that names no ship of its own is about the one that has just been hit by a tractor beam.
    const unit = situation.unit(option.ship) ?? own ?? (option.pose && situation.unit(situation.view.attack?.defender));
    if (!unit || !(option.pose || needsEvaluation(option))) {
      // A ship that is off the table cannot be weighed, so it does nothing that might be a mistake.
      picks.push({ option, worth: needsEvaluation(option) ? -1 : worthOfOption(situation, option) });
      continue;
    }
    const evaluator = evaluators.get(unit) ?? (yield* Evaluator.of(situation, unit));
    evaluators.set(unit, evaluator);
    const pick = option.pose
      ? yield* ratePose(evaluator, option)
      : { option, worth: worthOfAbility(evaluator, option) ?? worthOfOption(situation, option) };
    picks.push(unit.side === situation.side ? pick : { ...pick, worth: -pick.worth });
    yield;
  }
  return picks;
}
