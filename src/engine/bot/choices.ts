import type { Option } from '../core/index.js';
import { needsThought, USE, worthOfAbility } from './abilities.js';
import { stakeIn } from './attacks.js';
import { worthOfBlast } from './bombs.js';

import { type Craft, gapOf } from './craft.js';
import { moveIn, rateDeployments, rateManeuvers, rateReposition, worthOfPlace } from './flying.js';
import { plannedMove } from './forecast.js';
import { Pilot } from './pilot.js';
import { type Rated, type Scene, sum, type Thought } from './scene.js';

const DECLOAKED = 0.8;

/** Whatever is aimed at an enemy is taken to harm it, and whatever is aimed at a friend to help it. */
function worthOfTarget(scene: Scene, target: Craft): number {
  if (target.side !== scene.side) return 2 * USE + 0.1 * target.worth;
  const isEngaged = scene.enemiesOf(target).some((enemy) => gapOf(target, enemy) < 300);
  return USE + 0.1 * Number(isEngaged) + 0.01 * target.worth;
}

function worthOfOption(scene: Scene, option: Option): number {
  const { id, source, purpose, affects } = option;
  if (id === 'pass') return 0;
  if (purpose === 'mute') return -Infinity;
  if (affects) return sum(affects.map((ship) => stakeIn(scene, scene.craft(ship)))) - 0.01;
  if (purpose === 'allocate-energy') return scene.traitsOf(source).weapon ? USE : -1;
  const target = scene.craft(option.target);
  if (target?.ship) return worthOfTarget(scene, target);
  if (scene.decision.kind === 'ability') return USE;
  const isOwnCard = source?.ship !== undefined && scene.ship(source.ship)?.side === scene.side;
  return (isOwnCard ? USE : 0) + (id === scene.decision.default ? USE : 0);
}

/** For an option that moves a ship, changes its maneuver or places its bomb. */
function* ratePose(pilot: Pilot, option: Option): Thought<Rated> {
  const { craft } = pilot;
  if (option.pose && option.purpose === 'place-bomb') return { option, worth: worthOfBlast(pilot, option.pose) };
  const move = moveIn(craft, option);
  const planned = plannedMove(craft);

  if (move && planned && option.purpose !== 'maneuver')
    return { option, worth: pilot.worthOf(move) - pilot.worthOf(planned) - 0.1 };
  // A ship that stays cloaked gives up its shot.
  const staying = worthOfPlace(pilot, craft.spot) - (option.purpose === 'decloak' ? DECLOAKED : 0);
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
    if (!craft || !(option.pose || needsThought(option))) {
      // A ship that is off the table cannot be weighed, so it does nothing that might be a mistake.
      picks.push({ option, worth: needsThought(option) ? -1 : worthOfOption(scene, option) });
      continue;
    }
    const pilot = pilots.get(craft) ?? (yield* Pilot.of(scene, craft));
    pilots.set(craft, pilot);
    const pick = option.pose
      ? yield* ratePose(pilot, option)
      : { option, worth: worthOfAbility(pilot, option) ?? worthOfOption(scene, option) };
    picks.push(craft.side === scene.side ? pick : { ...pick, worth: -pick.worth });
    yield;
  }
  return picks;
}
