// Rules that change what a ship is like.
import type { Context, Game, Hooks, Ship } from '../../core/index.js';
import type { Maneuver } from '../../geometry/index.js';
import { attackUnderWay, changeDice, flipDamageCard, resultsIn } from '../../play/index.js';
import { always, putCardBack } from '../kit/index.js';
import type { Amount, Change } from './format/index.js';
import { readRule } from './game-reading.js';
import { clamp, own, type Script } from './script.js';
import type { Reading } from './table.js';
import { spend } from './work.js';

const MOST_CHANGE = 12;

/** A change may depend on a ship's hull and change it too, so while one is worked out the others do not apply. */
let isBusy = false;

function opponentIn({ attack }: Game, { id }: Ship): string | undefined {
  return id === attack?.attacker ? attack.defender : id === attack?.defender ? attack.attacker : undefined;
}

function whileApplying<T>(
  script: Script,
  rule: Change,
  game: Game,
  ship: Ship,
  then: (read: Reading) => T,
  other = opponentIn(game, ship),
): T | undefined {
  if (!spend(script, game, 1) || isBusy) return undefined;
  isBusy = true;
  try {
    const read = readRule(script, game, rule, ship, other ? { other } : undefined);
    return read && then(read);
  } finally {
    isBusy = false;
  }
}

type About = Context<unknown>;

function criticalsAsHits(applies: (context: About) => boolean, isForGood: boolean): Hooks {
  return {
    comparingAsDefender: always(({ game }) => {
      const dice = resultsIn(game, 'attack').flatMap((result, index) => (result === 'crit' ? [index] : []));
      return changeDice({ by: null, pool: 'attack', dice, to: 'hit' });
    }, applies),
    dealtFaceDown: applies,
    // The referee asks this only when cards come and go, so it cannot follow a rule that does.
    ...(isForGood && { ignoresCard: (context) => context.event.source.type === 'damage' && applies(context) }),
    damageCardFaceUp: always(({ event }) => flipDamageCard({ ...event, faceUp: false }), applies),
  };
}

export function changeHooks(script: Script, rule: Change): Hooks {
  const { change, who } = rule;
  const { cannot = [], speeds, actions, mostHullPerAttack } = change;
  const appliesTo = (game: Game, ship: Ship, other?: string): boolean =>
    whileApplying(script, rule, game, ship, () => true, other) ?? false;
  const applies = ({ game, self }: About): boolean => appliesTo(game, self);
  const adding = (
    amount: Amount | undefined,
    least = -Infinity,
  ): ((value: number, context: About) => number) | undefined =>
    amount === undefined
      ? undefined
      : (value, { game, self }) => {
          const more = whileApplying(script, rule, game, self, (read) => read.number(amount)) ?? 0;
          return Math.max(Math.min(least, value), value + clamp(more, -MOST_CHANGE, MOST_CHANGE));
        };
  const isBarred = (context: Context<{ maneuver: Maneuver }>): boolean =>
    !speeds?.includes(context.event.maneuver.speed) && applies(context);
  const sparing = (targets: Ship[], { game, self }: About): Ship[] =>
    targets.filter((target) => !appliesTo(game, target, self.id));
  const isSpared = (context: Context<{ cause: string }>): boolean => {
    const { game, self, event } = context;
    const dealt = event.cause === 'attack' && self.shields === 0 ? attackUnderWay(game)?.cardsDealt.length : undefined;
    return (cannot.includes('be-damaged') || (dealt ?? -1) >= (mostHullPerAttack ?? Infinity)) && applies(context);
  };
  const isToken = typeof who === 'string' && own(script.scenario.tokenShips, who) !== undefined;
  return {
    skill: adding(change.skill),
    primaryWeaponValue: adding(change.attack),
    agility: adding(change.agility),
    hull: adding(change.hull, 1),
    shieldValue: adding(change.shields, 0),
    attackDice: adding(change.attackDice),
    defenseDice: adding(change.defenseDice),
    freeActionsPerTurn: adding(change.freeActions, 0),
    ...(actions && { actionBar: (bar, context) => (applies(context) ? [...new Set([...bar, ...actions])] : bar) }),
    ...(speeds && { cannotBeAssigned: isBarred, cannotRotateDialTo: isBarred }),
    ...(cannot.includes('act') && { cannotAct: applies }),
    ...(cannot.includes('attack') && { cannotAttack: applies }),
    ...(cannot.includes('be-attacked') && { attackTargets: sparing }),
    ...(cannot.includes('be-locked') && { lockTargets: sparing }),
    ...(cannot.includes('be-damaged') && {
      drawingDamageCard: always(({ game, self, event }) => void putCardBack(game, self, event.uid), applies),
    }),
    ...((cannot.includes('be-damaged') || mostHullPerAttack !== undefined) && {
      wouldSufferDamage: always(({ event }) => void (event.prevented = true), isSpared),
    }),
    ...(change.ignoresObstacles && { ignoresObstacles: applies }),
    ...(change.criticalsAsHits && criticalsAsHits(applies, isToken && rule.if === undefined)),
  };
}
