import { type Context, type Hooks, isInPlay, type Ship } from '../../core/index.js';
import { pilotOf } from '../../play/index.js';
import {
  always,
  attackable,
  cheapestOfType,
  isOfType,
  isTokenShip,
  markedShips,
  REPLACEMENT_DUE,
  replacements,
  tallyOf,
} from '../kit/index.js';
import type { SpecialRule } from '../mission.js';
import { tallyFor } from './amounts.js';
import { changeHooks } from './changes.js';
import type { EffectCompiler } from './effects/index.js';
import type { Attackable, Reinforcements, Rule } from './format/index.js';
import { readRule } from './game-reading.js';
import { lastDamagerNote } from './game-table.js';
import { beforePlay } from './reading.js';
import { groundsOf } from './regions.js';
import { own, type Script } from './script.js';
import { factionsOf, pilotsCalled } from './ship-lines.js';
import { actionHooks, exitHooks, triggerHooks } from './triggers.js';

function attackableHooks({ scenario }: Script, { text, attackable: kind, damagedBy = ['attacks'] }: Attackable): Hooks {
  const harms = ({ cause, critical }: { cause: string; critical: boolean }): boolean =>
    cause === 'attack'
      ? damagedBy.includes('attacks') || (critical && damagedBy.includes('criticals'))
      : cause === 'rule' || (cause === 'bomb' && damagedBy.includes('bombs'));
  // A hull has to have a side. That of a piece with none is the first side's, which may attack it all the same.
  const withOwn = (targets: Ship[], { game, self }: Context<unknown>): Ship[] => [
    ...targets,
    ...game.state.ships.filter((hull) => hull.side === self.side && isOfType(hull, kind) && isInPlay(hull)),
  ];
  return {
    ...attackable({ text, kind, counters: ({ event }) => Number(harms(event)) }).hooks,
    ...(damagedBy.includes('bombs') && { takesSplashDamage: ({ self }) => isOfType(self, kind) }),
    ...(!own(scenario.pieces, kind)?.side && { attackTargets: withOwn, lockTargets: withOwn }),
  };
}

function reinforcements(script: Script, rule: Reinforcements): SpecialRule {
  const {
    text,
    reinforce: side,
    pilot,
    partChosenBy: chooser,
    required,
    damageCards,
    counter,
    atMost = Infinity,
  } = rule;
  const grounds = groundsOf(beforePlay(script, {}, side), rule.in);
  const nameOf = (name: string | undefined, index: number): string =>
    name && grounds.filter((other) => other.name === name).length === 1 ? name : `part-${index + 1}`;
  const tally = counter && tallyFor(script.scenario, counter, side);
  return replacements({
    ...{ text, side, tally, required, damageCards },
    ...(chooser
      ? {
          chooser,
          chosenOnce: true,
          zones: Object.fromEntries(grounds.map(({ name, box }, index) => [nameOf(name, index), [box]])),
        }
      : { zones: { anywhere: grounds.map(({ box }) => box) } }),
    pilot: (game, lost) =>
      pilot !== 'same-type'
        ? pilotsCalled(pilot, factionsOf(script.scenario, side))[0]
        : lost.sections || !pilotOf(lost)
          ? undefined
          : cheapestOfType(game, lost),
    earnedBy: (game, lost) =>
      (tally ? tallyOf(game, tally) : 0) +
        markedShips(game, REPLACEMENT_DUE).filter((ship) => ship.side === side).length <
        atMost && readRule(script, game, rule, lost) !== undefined,
  });
}

export function ruleOf(compiler: EffectCompiler, name: string, rule: Rule): SpecialRule {
  const { script } = compiler;
  const { text } = rule;
  if ('when' in rule) return { text, hooks: triggerHooks(compiler, name, rule) };
  if ('action' in rule) return { text, hooks: actionHooks(compiler, name, rule) };
  if ('exit' in rule) return { text, hooks: exitHooks(compiler, name, rule) };
  if ('change' in rule) return { text, hooks: changeHooks(script, rule) };
  if ('attackable' in rule) return { text, hooks: attackableHooks(script, rule) };
  return 'reinforce' in rule ? reinforcements(script, rule) : { text };
}

/** What follows from the rest of a document without a rule that says so. */
export function impliedHooks({ scenario }: Script): Hooks {
  const reach = ({ card }: Ship): number | undefined =>
    typeof card === 'string' ? undefined : own(scenario.tokenShips, card.type)?.range;
  const noteDamager = always<{ by?: string }>(({ game, self, event: { by } }) => {
    if (by !== undefined && by !== self.id) game.state.notes[lastDamagerNote(self.id)] = by;
    return null;
  });
  return {
    ...(scenario.tokenShips && {
      cannotAct: ({ self }) => isTokenShip(self),
      weapon: (weapon, { self }) => {
        const max = reach(self);
        return max === undefined ? weapon : { ...weapon, range: { min: 1, max } };
      },
    }),
    ...(JSON.stringify(scenario).includes('"lastDamaged":') && {
      shieldLost: noteDamager,
      damageCardDealt: noteDamager,
    }),
  };
}
