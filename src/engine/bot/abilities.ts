import type { Option, Price, Purpose } from '../core/index.js';
import { maneuverOf, type ManeuverId, movedTo, poseAfter, rollPose, type Pose } from '../geometry/index.js';
import { bombOfCard, WORTH } from '../play/index.js';
import type { ShipView } from '../view/index.js';
import { stakeIn } from './attacks.js';
import { worthOfDrop } from './bombs.js';
import { worthOfPlace } from './flying.js';
import { isYetToMove } from './forecast.js';
import { collide, roomAt, spotAt } from './moves.js';
import type { Pilot } from './pilot.js';
import { sum } from './scene.js';

// Nearly every ability helps its owner, so the bot uses it. These are the purposes and costs that need more thought.

/** The worth of an ability that is simply good. */
export const USE = 0.3;
const NEVER = -1;
const BOOSTS: ManeuverId[] = ['1-straight', '1-bank-left', '1-bank-right'];

const shots = ({ fight, craft }: Pilot): number => fight.offense(craft.spot, craft.kit);
const danger = ({ fight, craft }: Pilot): number => fight.threat(craft.spot, craft.kit);
const isAction = ({ scene }: Pilot): boolean => scene.decision.kind === 'action';
const useIf = (worthwhile: boolean): number => (worthwhile ? USE : NEVER);

/** An ability that commits its ship to a boost or a roll is used only when one that surely fits is an improvement. */
function worthOfRepositioning(pilot: Pilot, { purpose, source }: Option): number {
  const { craft, scene, terrain, flyer } = pilot;
  const placed = movedTo(craft.hull, craft.spot);
  const beforeDial = isYetToMove(scene, craft) || scene.traitsOf(source).rollsAfterReveal === true;
  const boosts = BOOSTS.map((id) => poseAfter(placed, maneuverOf(id)));
  const rolls = (['left', 'right'] as const).map((side) => rollPose(placed, { side, speed: 1 }, 0));
  const poses: Pose[] = [...(purpose === 'barrel-roll' ? [] : boosts), ...(purpose === 'boost' ? [] : rolls)];
  const worths = poses
    .map(spotAt)
    .filter((spot) => roomAt(craft.hull, spot, flyer.bounds) > 0 && terrain.roughCost(craft.spot, spot) === 0)
    .filter((spot) => !scene.around(craft).some((other) => collide(craft.hull, spot, other.hull, other.spot)))
    .map((spot) => worthOfPlace(pilot, spot, beforeDial));
  return Math.max(...worths) - worthOfPlace(pilot, craft.spot, beforeDial) - (isAction(pilot) ? 0.15 : 0.05);
}

type Judge = (pilot: Pilot, option: Option, ship: ShipView) => number | undefined;

const BY_PURPOSE: Partial<Record<Purpose, Judge>> = {
  // These take a plan that the bot does not make. A changed maneuver that shows its pose is rated as a move instead.
  'trade-off': () => NEVER,
  'change-maneuver': () => NEVER,
  boost: worthOfRepositioning,
  'barrel-roll': worthOfRepositioning,
  'boost-or-barrel-roll': worthOfRepositioning,
  'free-action': (pilot, { costs }) =>
    costs?.includes('stress') ? useIf(shots(pilot) + danger(pilot) > 0.8) : undefined,
  'improve-attack': (pilot) => 0.42 * shots(pilot),
  protect: (pilot) => (isAction(pilot) ? 0.35 * danger(pilot) - 0.05 : useIf(danger(pilot) > 0.4)),
  repair: () => 0.35,
  'ignore-stress': (_, __, { tokens }) => useIf(Boolean(tokens.stress)),
  'take-damage': (_, __, { shields }) => useIf(shields > 1),
  help: ({ scene }, { target }) => -stakeIn(scene, scene.craft(target)),
  hinder: ({ scene }, { target }) => stakeIn(scene, scene.craft(target)),
  damage: ({ scene }, { affects }) => affects && sum(affects.map((id) => stakeIn(scene, scene.craft(id)))) - 0.5,
  'drop-bomb': (pilot, { source }) => {
    const token = source && bombOfCard(pilot.scene.rulebook, source.card);
    return token && worthOfDrop(pilot, token);
  },
  // Outside the steps for modifying dice, the choice is of a result to name or add.
  'change-results': (_, { results }) => USE + 0.01 * sum(results?.added.map((result) => WORTH[result]) ?? []),
};

/** When each cost that can hurt is worth paying. Any other always is. */
const CAN_AFFORD: Partial<Record<Price, (pilot: Pilot, option: Option, ship: ShipView) => boolean>> = {
  stress: (_, { purpose }, { tokens }) => !tokens.stress || purpose === 'protect' || purpose === 'ignore-stress',
  ion: (pilot) => danger(pilot) === 0 && roomAt(pilot.craft.hull, pilot.craft.spot, pilot.flyer.bounds) > 250,
  damage: (_, { purpose }, { hull, shields }) => purpose === 'damage' && hull + shields > 5,
  shield: (_, __, { shields, maxShields }) => shields >= maxShields,
};

/** Whether `worthOfAbility` may have an opinion. Asking it means forecasting every ship's move, which is slow. */
export const needsThought = ({ purpose, costs = [] }: Option): boolean =>
  (purpose !== undefined && purpose in BY_PURPOSE) || costs.some((price) => price in CAN_AFFORD);

/** The worth of an option that shows no pose. Undefined where it is simply a good thing. */
export function worthOfAbility(pilot: Pilot, option: Option): number | undefined {
  const { ship } = pilot.craft;
  if (!ship) return undefined;
  if (option.costs?.some((price) => CAN_AFFORD[price]?.(pilot, option, ship) === false)) return NEVER;
  return option.purpose && BY_PURPOSE[option.purpose]?.(pilot, option, ship);
}
