import type { Option, Price, Purpose } from '../core/index.js';
import { type ManeuverId, maneuverOf, movedTo, type Pose, poseAfter, rollPose } from '../geometry/index.js';
import { bombOfCard, WORTH } from '../play/index.js';
import type { ShipView } from '../view/index.js';
import { worthOfDamaging } from './attacks.js';
import { worthOfDrop } from './bombs.js';
import type { Evaluator } from './evaluator.js';
import { worthOfPlace } from './flying.js';
import { isYetToMove } from './forecast.js';
import { collide, roomAt, spotAt } from './moves.js';
import { sum } from './situation.js';

// Nearly every ability helps its owner, so the bot uses it. These are the purposes and costs that need more thought.

/** The worth of an ability that is simply good. */
export const USE = 0.3;
const NEVER = -1;
const BOOSTS: ManeuverId[] = ['1-straight', '1-bank-left', '1-bank-right'];

const shots = ({ fight, unit }: Evaluator): number => fight.offense(unit.spot, unit.combatTokens);
const danger = ({ fight, unit }: Evaluator): number => fight.threat(unit.spot, unit.combatTokens);
const isAction = ({ situation }: Evaluator): boolean => situation.decision.kind === 'action';
const useIf = (worthwhile: boolean): number => (worthwhile ? USE : NEVER);

/** An ability that commits its ship to a boost or a roll is used only when one that surely fits is an improvement. */
function worthOfRepositioning(evaluator: Evaluator, { purpose, source }: Option): number {
  const { unit, situation, terrain, flyer } = evaluator;
  const placed = movedTo(unit.box, unit.spot);
  const beforeDial = isYetToMove(situation, unit) || situation.traitsOf(source).rollsAfterReveal === true;
  const boosts = BOOSTS.map((id) => poseAfter(placed, maneuverOf(id)));
  const rolls = (['left', 'right'] as const).map((side) => rollPose(placed, { side, speed: 1 }, 0));
  const poses: Pose[] = [...(purpose === 'barrel-roll' ? [] : boosts), ...(purpose === 'boost' ? [] : rolls)];
  const worths = poses
    .map(spotAt)
    .filter((spot) => roomAt(unit.box, spot, flyer.bounds) > 0 && terrain.roughCost(unit.spot, spot) === 0)
    .filter((spot) => !situation.around(unit).some((other) => collide(unit.box, spot, other.box, other.spot)))
    .map((spot) => worthOfPlace(evaluator, spot, beforeDial));
  return Math.max(...worths) - worthOfPlace(evaluator, unit.spot, beforeDial) - (isAction(evaluator) ? 0.15 : 0.05);
}

type Judge = (evaluator: Evaluator, option: Option, ship: ShipView) => number | undefined;

const BY_PURPOSE: Partial<Record<Purpose, Judge>> = {
  // These take a plan that the bot does not make. A changed maneuver that shows its pose is rated as a move instead.
  'trade-off': () => NEVER,
  'change-maneuver': () => NEVER,
  boost: worthOfRepositioning,
  'barrel-roll': worthOfRepositioning,
  'boost-or-barrel-roll': worthOfRepositioning,
  'free-action': (evaluator, { costs }) =>
    costs?.includes('stress') ? useIf(shots(evaluator) + danger(evaluator) > 0.8) : undefined,
  'improve-attack': (evaluator) => 0.42 * shots(evaluator),
  protect: (evaluator) => (isAction(evaluator) ? 0.35 * danger(evaluator) - 0.05 : useIf(danger(evaluator) > 0.4)),
  repair: () => 0.35,
  'ignore-stress': (_, __, { tokens }) => useIf(Boolean(tokens.stress)),
  'take-damage': (_, __, { shields }) => useIf(shields > 1),
  help: ({ situation }, { target }) => -worthOfDamaging(situation, situation.unit(target)),
  hinder: ({ situation }, { target }) => worthOfDamaging(situation, situation.unit(target)),
  damage: ({ situation }, { affects }) =>
    affects && sum(affects.map((id) => worthOfDamaging(situation, situation.unit(id)))) - 0.5,
  'drop-bomb': (evaluator, { source }) => {
    const token = source && bombOfCard(evaluator.situation.rulebook, source.card);
    return token && worthOfDrop(evaluator, token);
  },
  // Outside the steps for modifying dice, the choice is of a result to name or add.
  'change-results': (_, { results }) => USE + 0.01 * sum(results?.added.map((result) => WORTH[result]) ?? []),
};

/** When each cost that can hurt is worth paying. Any other always is. */
const CAN_AFFORD: Partial<Record<Price, (evaluator: Evaluator, option: Option, ship: ShipView) => boolean>> = {
  stress: (_, { purpose }, { tokens }) => !tokens.stress || purpose === 'protect' || purpose === 'ignore-stress',
  ion: (evaluator) =>
    danger(evaluator) === 0 && roomAt(evaluator.unit.box, evaluator.unit.spot, evaluator.flyer.bounds) > 250,
  damage: (_, { purpose }, { hull, shields }) => purpose === 'damage' && hull + shields > 5,
  shield: (_, __, { shields, maxShields }) => shields >= maxShields,
};

/** Whether `worthOfAbility` may have an opinion. Asking it means forecasting every ship's move, which is slow. */
export const needsEvaluation = ({ purpose, costs = [] }: Option): boolean =>
  (purpose !== undefined && purpose in BY_PURPOSE) || costs.some((price) => price in CAN_AFFORD);

/** The worth of an option that shows no pose. Undefined where it is simply a good thing. */
export function worthOfAbility(evaluator: Evaluator, option: Option): number | undefined {
  const { ship } = evaluator.unit;
  if (!ship) return undefined;
  if (option.costs?.some((price) => CAN_AFFORD[price]?.(evaluator, option, ship) === false)) return NEVER;
  return option.purpose && BY_PURPOSE[option.purpose]?.(evaluator, option, ship);
}
