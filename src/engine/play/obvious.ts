// Which decisions hold no real choice. It reads only what is face up on the table, and rolls nothing.
import {
  type Ability,
  type Decision,
  type DieResult,
  type Game,
  nameOf,
  opportunitiesFor,
  type Option,
  type Ship,
  TIMING,
  type Timings,
} from '../core/index.js';
import { countOf, type DiceEvent, resultsIn, rollerOf } from './dice/dice.js';

/** A card that answers one of these can make it worth spending a token, or rerolling, to no other effect. */
const SIDE_EFFECTS: (keyof Timings)[] = ['tokenSpent', 'tokenRemoved', 'lockRemoved', 'diceRerolled'];

const OUTCOMES: (keyof Timings)[] = [
  'comparingAsAttacker',
  'comparingAsDefender',
  'resultsCompared',
  'attackHits',
  'hitByAttack',
  'dealingDamage',
  'damageDealt',
  'damageSuffered',
  'shieldLost',
  'becomesDestroyed',
  'destroyed',
  'afterAttacking',
  'afterDefending',
];

interface Question {
  game: Game;
  ship: Ship;
  /** The roll that is being modified, if it is the ship's own. */
  pool: 'attack' | 'defense' | undefined;
  abilityOf(option: Option): Ability | undefined;
}

const isSuccess = (result: DieResult): boolean => result !== 'blank' && result !== 'focus';

/** It is not paid for, and nothing follows from it. */
const isPlain = (ability: Ability | undefined, { costs }: Option): boolean =>
  ability?.mode === 'may' && !ability.cost && !ability.later && !costs;

/** Whether a modification of the ship's own dice can gain it nothing. */
function isIdle(question: Question, option: Option): boolean {
  const { game, ship, pool } = question;
  const { source, purpose, results, input } = option;
  if (!pool || (purpose !== 'reroll' && purpose !== 'change-results')) return false;
  if (source && !isPlain(question.abilityOf(option), option)) return false;
  if (SIDE_EFFECTS.some((hook) => game.isAnswered(hook, ship))) return false;
  if (pool === 'defense' && countOf(resultsIn(game, 'attack'), 'hit', 'crit') === 0) return true;
  if (purpose === 'change-results') return results?.removed.length === 0 && results.added.length === 0;
  // Even a hit could become a critical hit.
  const best = pool === 'attack' ? 'crit' : 'evade';
  return input?.type === 'dice' && input.allowed.every((die) => resultsIn(game, pool)[die] === best);
}

/** Where a card answers the outcome, as with another attack after a miss, a worse roll may be the better one. */
function outcomeMatters(game: Game): boolean {
  const ships = game.state.ships.filter(({ id }) => id === game.attack?.attacker || id === game.attack?.defender);
  return OUTCOMES.some((hook) => ships.some((ship) => game.isAnsweredByCard(hook, ship)));
}

/** Whether it does the ship good, at no price, and uses up nothing that could be kept for later. */
function isFreeBenefit(question: Question, option: Option): boolean {
  const { game, ship, pool } = question;
  const { purpose, results, input } = option;
  const ability = question.abilityOf(option);
  if (!isPlain(ability, option) || ability?.limit || input || option.ship !== ship.id) return false;
  if (purpose === 'recover-shield') return true;
  if (purpose === 'target-lock') return ship.locks.length === 0 && game.listeners('lockedOn').length === 0;
  if (purpose !== 'change-results' || !pool || !results || outcomeMatters(game)) return false;
  return results.added.length > 0 && results.added.every(isSuccess) && !results.removed.some(isSuccess);
}

/** Undefined unless the decision is about using a ship's abilities at some moment. */
function questionOf(game: Game, { kind, ship }: Decision): Question | undefined {
  const frame = game.state.stack.at(-1);
  if (frame?.step !== TIMING || !ship || (kind !== 'modify-dice' && kind !== 'ability')) return undefined;
  const { hook, event } = frame.args as { hook: string; event: Partial<DiceEvent> };
  const opportunities = opportunitiesFor(game, hook, event);
  const pool = kind === 'modify-dice' && event.pool !== 'loose' ? event.pool : undefined;
  return {
    game,
    ship: game.ship(ship),
    pool: pool && rollerOf(game, pool) === ship ? pool : undefined,
    abilityOf: (option) =>
      opportunities.find((found) => nameOf(found) === option.id && found.ref.source.ship === option.ship)?.ability,
  };
}

/** The id of the option that loses the player nothing, if the decision holds no real choice. */
export function obviousOption(game: Game, decision: Decision): string | undefined {
  const { kind, options } = decision;
  if (kind === 'confirm-dials') return 'confirm';
  const question = questionOf(game, decision);
  if (!question || !options.some(({ id }) => id === 'pass')) return undefined;
  const [only, ...others] = options.filter(
    (option) => option.id !== 'pass' && option.purpose !== 'mute' && !isIdle(question, option),
  );
  if (!only) return 'pass';
  return others.length === 0 && isFreeBenefit(question, only) ? only.id : undefined;
}
