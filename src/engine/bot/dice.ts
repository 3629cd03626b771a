import type { Die, DieResult, Option, Price, ResultsChange } from '../core/index.js';
import type { ShipView } from '../view/index.js';

import type { Rated, Situation } from './situation.js';

/** The roll as the deciding side sees it. */
interface Roll {
  attacking: boolean;
  /** The attacker or the defender, whichever is on its side. */
  ship?: ShipView;
  own: Die[];
  /** Hits and crits that are not cancelled yet. */
  uncancelled: number;
}

const countOf = (dice: readonly Die[], ...results: DieResult[]): number =>
  dice.filter(({ result }) => results.includes(result)).length;

// The order of use: rerolls before changes, and what is free before what costs a token.
const FREE_REROLL = 5;
const LOCK = 4;
const FREE_CHANGE = 3;
const FOCUS = 2;
const EVADE = 1;
const COSTLY = 0.5;
const NEVER = -1;

/** No modification is worth one of these. */
const TOO_COSTLY: Price[] = ['damage', 'shield', 'ion'];

const successesIn = (results: readonly DieResult[]): number =>
  results.filter((result) => result !== 'blank' && result !== 'focus').length;

function worthOfReroll(
  situation: Situation,
  { attacking, ship, own, uncancelled }: Roll,
  { input, source, costs }: Option,
): number {
  if (input?.type !== 'dice') return NEVER;
  const dice = (input.pool === 'attack' ? situation.view.attack?.attackDice : situation.view.attack?.defenseDice) ?? [];
  const picked = dice.filter((_, index) => input.default.includes(index));
  if (attacking !== (input.pool === 'attack')) {
    if (countOf(picked, 'blank') === picked.length) return NEVER;
    return !attacking && costs?.includes('stress') ? (uncancelled >= 2 ? COSTLY : NEVER) : FREE_REROLL;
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
  if (added.length === 0) return successesIn(removed) > 0 || (focuses > 0 && ship?.tokens.focus) ? NEVER : COSTLY;
  // The token's standard use would change every focus result.
  if (costs.includes('focus')) return focuses < countOf(own, 'focus') ? NEVER : focuses > 0 ? FREE_CHANGE : COSTLY;
  if (costs.includes('target-lock') && removed.length > 0) return removed.length > 1 ? COSTLY : NEVER;
  return FREE_CHANGE;
}

function worthOf(situation: Situation, roll: Roll, option: Option): number {
  const { id, purpose, costs = [], results } = option;
  if (id === 'pass') return 0;
  if (purpose === 'mute' || purpose === 'trade-off' || (!roll.attacking && roll.uncancelled <= 0)) return NEVER;
  if (costs.some((price) => TOO_COSTLY.includes(price))) return NEVER;
  if (purpose === 'reroll') return worthOfReroll(situation, roll, option);
  if (!results) return FREE_CHANGE;
  if (purpose === 'replace-results') return successesIn(results.added) > successesIn(results.removed) ? COSTLY : NEVER;
  return worthOfChange(roll, option, results);
}

export function rateDice(situation: Situation): Rated[] {
  const { attack } = situation.view;
  if (!attack) return [];
  const { attackDice, defenseDice } = attack;
  const defender = situation.ship(attack.defender);
  const attacking = defender?.side !== situation.side;
  const roll = {
    attacking,
    ship: attacking ? situation.ship(attack.attacker) : defender,
    own: attacking ? attackDice : defenseDice,
    uncancelled: countOf(attackDice, 'hit', 'crit') - countOf(defenseDice, 'evade'),
  };
  return situation.decision.options.map((option) => ({ option, worth: worthOf(situation, roll, option) }));
}
