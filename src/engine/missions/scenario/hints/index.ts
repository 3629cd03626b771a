// What a document tells the bot: first its author's advice, and then what follows from its objectives and rules.
import type { Option } from '../../../core/index.js';
import { RANGE_BAND } from '../../../geometry/index.js';
import type { Region } from '../../../play/index.js';
import type { GameView } from '../../../view/types.js';
import type { Hint, Hints } from '../../hints.js';
import { prefer, prize, shun } from '../../kit/index.js';
import { prefixOf } from '../effects/flow.js';
import { allEffects } from '../effects/index.js';
import { endOf, goalsOf } from '../ending.js';
import type * as Format from '../format/index.js';
import { Reader } from '../reading.js';
import { groundsOf } from '../regions.js';
import type { Script } from '../script.js';
import { bringsShips, effectsIn } from '../set-up.js';
import type { Reading, Thing } from '../table.js';
import { filtersIn } from '../things.js';
import { viewTable } from '../view-table.js';
import { anywhere, keepNear, seen, skirting, tilesOf } from './errands.js';
import { placingHints } from './placing.js';
import { Pursuit, sourcesIn } from './pursuit.js';

const among = (read: Reading, things: Format.Things = 'all-ships'): ((ship: { id: string }) => boolean) => {
  const ids = read.pick(anywhere(things)).map(({ id }) => id);
  return ({ id }) => ids.includes(id);
};

const asPieces = (things: readonly Thing[]): GameView['pieces'] =>
  seen(things).map((thing) => ({ ...thing, kind: '', marks: {} }));

function adviceOf(view: GameView, read: Reading, hint: Format.Hint): (Hint | undefined)[] {
  if (!read.holds(hint.if)) return [];
  if ('prize' in hint) return [prize(read.pick(hint.prize), hint.worth ?? 2)];
  const { who, range = 1, worth = 1 } = hint;
  if ('avoid' in hint) return [shun(among(read, who), asPieces(read.pick(hint.avoid)), range, worth)];
  const things = read.pick(hint.keepNear);
  return read.pick(who).map(({ id }) => keepNear(view, id, things, range * RANGE_BAND, worth));
}

/** What a rule costs the ship that it is about, roughly in damage. */
function harmOf({ do: effects }: Format.Trigger): number {
  const costs = allEffects(effects).map((effect) =>
    'destroy' in effect && effect.destroy === 'this-ship'
      ? 8
      : ('damage' in effect && effect.damage === 'this-ship') || 'detonate' in effect
        ? 1.5
        : 0,
  );
  return Math.max(0, ...costs);
}

const MOST_DANGERS = 4;

/** Regions and pieces that harm a ship which goes there, and of those regions the deadly ones. */
function dangersIn(read: Reading, rules: readonly Format.Trigger[]): { hints: Hint[]; barriers: Region[] } {
  const hints: Hint[] = [];
  const barriers: Region[] = [];
  for (const rule of rules.filter((one) => read.holds(one.if)).slice(0, MOST_DANGERS)) {
    const cost = harmOf(rule);
    const boxes = filtersIn(rule.who)
      .flatMap((filter) => (filter.in ? groundsOf(read, filter.in) : []))
      .slice(0, MOST_DANGERS)
      .map(({ box }) => box);
    const pieces = rule.when === 'flies-over' && rule.what ? asPieces(read.pick(rule.what)) : [];
    hints.push(shun(among(read, rule.who), [...boxes.flatMap(tilesOf), ...pieces], 0.1, cost));
    if (cost > 2) barriers.push(...boxes);
  }
  return { hints, barriers };
}

function preferencesIn({ rules = {} }: Format.Scenario, effects: readonly Format.Effect[]): Hint[] {
  const actions = Object.entries(rules).flatMap(([name, rule]) =>
    'action' in rule ? prefer(name, rule.worth ?? 0.5) : [],
  );
  const choices = effects.flatMap((effect) => {
    if ('answers' in effect)
      return Object.entries(effect.answers).flatMap(([id, { worth }]) =>
        worth === undefined ? [] : prefer(id, worth),
      );
    if (!('choose' in effect)) return [];
    const inner = allEffects(effect.do);
    const worth =
      effect.worth ?? (inner.some(bringsShips) ? (inner.some((one) => 'remove' in one) ? -1 : 1) : undefined);
    const prefix = prefixOf(effect);
    return worth === undefined || prefix === undefined ? [] : prefer(prefix, worth);
  });
  return [...actions, ...choices];
}

/** Holds fire on what is nearly destroyed, where that would be a draw. */
function sparing(read: Reading, draw: Format.Condition): Hint[] {
  if (typeof draw !== 'object' || !('destroyed' in draw)) return [];
  const frail = read.pick(draw.destroyed).filter((thing) => thing.stat('hull') + thing.stat('shields') <= 2);
  const worth = ({ target, attackDice }: Option): number | undefined =>
    attackDice !== undefined && frail.some(({ id }) => id === target) ? -5 : undefined;
  return [prefer('primary', worth), prefer('card', worth)];
}

export function hintsOf(script: Script): Hints {
  const { scenario } = script;
  const effects = effectsIn(scenario);
  const placements = effects.filter((effect) => bringsShips(effect) || 'place' in effect);
  const rules = Object.values(scenario.rules ?? {});
  const arrivals = rules.flatMap((rule) => ('reinforce' in rule ? { in: rule.in } : []));
  const harmful = rules.filter((rule): rule is Format.Trigger => 'when' in rule && harmOf(rule) > 0);
  const goals = goalsOf(script).filter(({ result }) => result === 'win' || result === 'bonus');
  const losses = goalsOf(script).filter(({ result }) => result === 'lose');
  const draws = goalsOf(script).filter(({ result }) => result === 'draw');
  const [sources, preferences, end] = [sourcesIn(scenario), preferencesIn(scenario, effects), endOf(scenario)];

  return (view, options) => {
    const read = new Reader(script, viewTable(view, options));
    const placing = placingHints(view, read, [...placements, ...arrivals]);
    const advice = (scenario.hints ?? []).flatMap((hint) => adviceOf(view, read, hint));
    const pursued = read.table.sides.flatMap((side) => {
      const pursuit = new Pursuit(view, read.with({ side }), sources, side);
      for (const goal of goals) if (goal.side === side) pursuit.reach(goal.condition);
      if (end.winner === 'highest-score') pursuit.raise(end.score);
      return pursuit.hints;
    });
    const stakes = losses.flatMap(({ side, condition }) =>
      typeof condition === 'object' && 'destroyed' in condition
        ? prize(read.with({ side }).pick(condition.destroyed), 2)
        : [],
    );
    const {
      hints: hazards,
      barriers: [barrier],
    } = dangersIn(read, harmful);
    const steered = [...advice, ...pursued].map((hint) =>
      barrier && hint?.type === 'errand' ? skirting(hint, barrier, view.area) : hint,
    );
    const spared = draws.flatMap(({ side, condition }) => sparing(read.with({ side }), condition));
    return [...placing, ...steered, ...stakes, ...spared, ...hazards, ...preferences];
  };
}
