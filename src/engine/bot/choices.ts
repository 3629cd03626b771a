import { upgradeCard } from '../catalog/index.js';
import type { Option } from '../core/index.js';
import { stakeIn } from './attacks.js';
import { worthOfBlast } from './bombs.js';
import { cardIn, isJudged, judgeCard } from './cards.js';
import { type Craft, gapOf } from './craft.js';
import { moveIn, rateDeployments, rateManeuvers, rateReposition, worthOfPlace } from './flying.js';
import { isYetToMove, plannedMove } from './forecast.js';
import { Pilot } from './pilot.js';
import { type Rated, type Scene, sum, type Thought } from './scene.js';

const USE = 0.3;
const DECLOAKED = 0.8;

/** Whatever is aimed at an enemy is taken to harm it, and whatever is aimed at a friend to help it. */
function worthOfTarget(scene: Scene, target: Craft): number {
  if (target.side !== scene.side) return 2 * USE + 0.1 * target.worth;
  const isEngaged = scene.enemiesOf(target).some((enemy) => gapOf(target, enemy) < 300);
  return USE + 0.1 * Number(isEngaged) + 0.01 * target.worth;
}

function worthOfOption(scene: Scene, option: Option): number {
  const { id, affects } = option;
  if (id === 'pass') return 0;
  if (id.startsWith('mute:')) return -Infinity;
  if (affects) return sum(affects.map((ship) => stakeIn(scene, scene.craft(ship)))) - 0.01;
  if (id.startsWith('allocate:')) return upgradeCard.find(/:([^#]*)/.exec(id)?.[1] ?? '')?.attack ? USE : -1;
  const target = scene.craft(option.target);
  if (target?.ship) return worthOfTarget(scene, target);
  const isBoon = scene.decision.kind === 'ability' || cardIn(option) !== undefined;
  return isBoon || id === scene.decision.default ? USE : 0;
}

/** For an option that moves a ship, changes its maneuver or places its bomb. */
function* ratePose(pilot: Pilot, option: Option): Thought<Rated> {
  const { scene, craft } = pilot;
  if (option.pose && /^(rear:|front:|launch)/.test(option.id))
    return { option, worth: worthOfBlast(pilot, option.pose) };
  const move = moveIn(craft, option);
  const planned = plannedMove(craft);
  const isExtra = /ailerons/.test(option.id) && isYetToMove(scene, craft);
  if (move && planned && !isExtra) return { option, worth: pilot.worthOf(move) - pilot.worthOf(planned) - 0.1 };
  // A ship that stays cloaked gives up its shot.
  const staying = worthOfPlace(pilot, craft.spot) - (option.id.startsWith('decloak:') ? DECLOAKED : 0);
  return yield* rateReposition(pilot, option, staying);
}

/** For abilities, and for every question that has no kind of its own. */
export function* rateChoices(scene: Scene): Thought<Rated[]> {
  const { ship: id, options } = scene.decision;
  const ship = scene.ship(id);
  const own = scene.craft(id);
  if (ship?.status === 'docked' && options.every(({ pose }) => pose)) return yield* rateDeployments(scene);
  if (own && ship?.pilot === null && options.some(({ difficulty }) => difficulty))
    return yield* rateManeuvers(scene, own);
  const pilots = new Map<Craft, Pilot>();
  const picks: Rated[] = [];
  for (const option of options) {
    // A decision that names no ship of its own is about the one that has just been hit by a tractor beam.
    const craft = scene.craft(option.ship) ?? own ?? (option.pose && scene.craft(scene.view.attack?.defender));
    if (!craft || !(option.pose || isJudged(scene, option))) {
      const isUnjudged = !craft && isJudged(scene, option);
      picks.push({ option, worth: isUnjudged ? -1 : worthOfOption(scene, option) });
      continue;
    }
    const pilot = pilots.get(craft) ?? (yield* Pilot.of(scene, craft));
    pilots.set(craft, pilot);
    const pick = option.pose ? yield* ratePose(pilot, option) : { option, worth: judgeCard(pilot, option) ?? 0 };
    picks.push(craft.side === scene.side ? pick : { ...pick, worth: -pick.worth });
    yield;
  }
  return picks;
}
