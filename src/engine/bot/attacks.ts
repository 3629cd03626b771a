import type { Option } from '../core/index.js';
import type { Craft } from './craft.js';
import { punchOf } from './gunnery.js';
import type { Rated, Scene } from './scene.js';

/** What a card that is used up by firing must add to be worth firing. */
const ORDNANCE = 0.15;

/** Positive for an enemy and negative for a friend. */
export const stakeIn = (scene: Scene, craft: Craft | undefined): number =>
  craft ? craft.worth * (craft.side === scene.side ? -1 : 1) : 0;

function worthOfShot(scene: Scene, { source, costs, target, odds }: Option): number {
  const defender = scene.craft(target);
  // An option without odds is something that a card does in place of attacking, which the bot cannot value.
  if (!odds || !defender) return -0.1;
  const { attacks, onHit } = punchOf(scene.traitsOf(source));
  const damage = attacks * (onHit === undefined ? odds.expectedDamage : onHit * odds.hitChance);
  const isDoomed = defender.health === 0;
  const spent = costs?.includes('discard') ? ORDNANCE : 0;
  return stakeIn(scene, defender) * (isDoomed ? 0 : Math.min(damage, defender.health)) - spent + 0.001;
}

export const rateAttacks = (scene: Scene): Rated[] =>
  scene.decision.options.map((option) => ({ option, worth: option.id === 'pass' ? 0 : worthOfShot(scene, option) }));
