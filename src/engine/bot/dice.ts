import type { Die, DieResult, Option, Price, ResultsChange } from '../core/index.js';
import type { ShipView } from '../view/index.js';

import type { Rated, Scene } from './scene.js';

/** The roll as the deciding side sees it. */
interface Roll {
  attacking: boolean;
  /** The attacker or the defender, whichever is on its side. */
  ship?: ShipView;
  own: Die[];
  /** Hits and crits that are not cancelled yet. */
  through: number;
}

const countOf = (dice: readonly Die[], ...results: DieResult[]): number =>
  dice.filter(({ result }) => results.includes(result)).length;

// The order of use: rerolls before changes, and what is free before what costs a token.
const FREE_REROLL = 5;
const LOCK = 4;
const FREE_CHANGE = 3;
const FOCUS = 2;
const EVADE = 1;
const DEAR = 0.5;
const NEVER = -1;

/** No modification is worth one of these. */
const TOO_COSTLY: Price[] = ['damage', 'shield', 'ion'];

const successesIn = (results: readonly DieResult[]): number =>
  results.filter((result) => result !== 'blank' && result !== 'focus').length;

function worthOfReroll(
  scene: Scene,
  { attacking, ship, own, through }: Roll,
  { input, source, costs }: Option,
): number {
  if (input?.type !== 'dice') return NEVER;
  const dice = (input.pool === 'attack' ? scene.view.attack?.attackDice : scene.view.attack?.defenseDice) ?? [];
  const picked = dice.filter((_, index) => input.default.includes(index));
  if (attacking !== (input.pool === 'attack')) {
    if (countOf(picked, 'blank') === picked.length) return NEVER;
    return !attacking && costs?.includes('stress') ? (through >= 2 ? DEAR : NEVER) : FREE_REROLL;
  }
  // Rerolling everything has to come first, and pays only on a poor roll.
  if (input.min === own.length && own.length > 1)
    return countOf(own, 'hit', 'crit', 'evade') < own.length / 2 - 0.5 ? FREE_REROLL + 1 : NEVER;
  const isWorthless = countOf(picked, 'blank') > 0 || (countOf(picked, 'focus') > 0 && !ship?.tokens.focus);
  if (!isWorthless || countOf(picked, 'hit', 'crit', 'evade') > 0) return NEVER;
  return source ? FREE_REROLL : LOCK;
}

function worthOfChange({ ship, own }: Roll, { source, costs = [] }: Option, { removed, added }: ResultsChange): number {
  const focuses = removed.filter((result) => result === 'focus').length;
  if (!source) return costs.includes('evade') ? EVADE : focuses > 0 ? FOCUS : NEVER;
  // It spends a result on something else.
  if (added.length === 0) return successesIn(removed) > 0 || (focuses > 0 && ship?.tokens.focus) ? NEVER : DEAR;
  // The token's standard use would change every focus result.
  if (costs.includes('focus')) return focuses < countOf(own, 'focus') ? NEVER : focuses > 0 ? FREE_CHANGE : DEAR;
  if (costs.includes('target-lock') && removed.length > 0) return removed.length > 1 ? DEAR : NEVER;
  return FREE_CHANGE;
}

function worthOf(scene: Scene, roll: Roll, option: Option): number {
  const { id, purpose, costs = [], results } = option;
  if (id === 'pass') return 0;
  if (purpose === 'mute' || purpose === 'trade-off' || (!roll.attacking && roll.through <= 0)) return NEVER;
  if (costs.some((price) => TOO_COSTLY.includes(price))) return NEVER;
  if (purpose === 'reroll') return worthOfReroll(scene, roll, option);
  if (!results) return FREE_CHANGE;
  if (purpose === 'replace-results') return successesIn(results.added) > successesIn(results.removed) ? DEAR : NEVER;
  return worthOfChange(roll, option, results);
}

export function rateDice(scene: Scene): Rated[] {
  const { attack } = scene.view;
  if (!attack) return [];
  const { attackDice, defenseDice } = attack;
  const defender = scene.ship(attack.defender);
  const attacking = defender?.side !== scene.side;
  const roll = {
    attacking,
    ship: attacking ? scene.ship(attack.attacker) : defender,
    own: attacking ? attackDice : defenseDice,
    through: countOf(attackDice, 'hit', 'crit') - countOf(defenseDice, 'evade'),
  };
  return scene.decision.options.map((option) => ({ option, worth: worthOf(scene, roll, option) }));
}
