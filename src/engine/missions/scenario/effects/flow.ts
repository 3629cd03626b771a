// Effects that decide what else happens.
import {
  type Call,
  copyJson,
  type DieResult,
  into,
  offer,
  type Offer,
  pass,
  pickOne,
  type Preventable,
  step,
  USE_ABILITY,
  wording,
} from '../../../core/index.js';
import { rollDice } from '../../../play/index.js';
import { aloud, askSide } from '../../kit/index.js';
import type * as Format from '../format/index.js';
import { slugOf } from '../script.js';
import { about, type Scope, type Thing } from '../table.js';
import { afford, type Compiler, type Run, shipsIn, sidesStillIn, upTo } from './act.js';
import { caughtBy } from './pieces.js';

const MOST_DICE = 12;
const MOST_REPEATS = 30;

export const forEach: Compiler<Format.ForEach> = (effect, site) => {
  const block = site.block('do', effect.do);
  return (run) =>
    afford(run, run.read.pick(effect.forEach), 30).map((thing) => block({ ...run.read.scope, ...about(thing) }));
};

export const forEachSide: Compiler<Format.ForEachSide> = (effect, site) => {
  const block = site.block('do', effect.do);
  return ({ read }) => read.sides(effect.forEachSide).map((side) => block({ ...read.scope, side }));
};

export const repeat: Compiler<Format.Repeat> = (effect, site) => {
  const block = site.block('do', effect.do);
  return (run) => Array.from({ length: upTo(run, effect.repeat, MOST_REPEATS) }, () => block(run.read.scope));
};

export const branch: Compiler<Format.Branch> = (effect, site) => {
  const [then, otherwise] = [site.block('do', effect.do), site.block('else', effect.else)];
  return ({ read }) => (read.holds(effect.if) ? then : otherwise)(read.scope);
};

/** Rolls dice, and hands their results to a list of effects. */
export const rollThen = step<{ kind: 'attack' | 'defense'; count: number; next: Call; rolled?: DieResult[] }>(
  'roll-then',
  {
    roll: (_, { kind, count }) => into('rolled', rollDice({ ship: null, kind, count, cause: 'rule' })),
    'go-on': (_, { next, rolled = [] }) => {
      const { scope } = next.args as { scope: Scope };
      Object.assign(scope, { dice: [...(scope.dice ?? []), ...rolled], rolled: rolled[0] ?? 0 });
      return copyJson(next);
    },
  },
);

export const roll: Compiler<Format.Roll> = ({ roll: amount, dice: kind = 'attack', do: effects }, site) => {
  const block = site.block('do', effects);
  return (run) => {
    const { game, read } = run;
    const count = upTo(run, amount, MOST_DICE);
    if (kind !== 'six-sided') {
      const next = block(read.scope) as Call | null;
      return next && read.table.spend(30 * count) && rollThen({ kind, count, next });
    }
    if (!read.table.spend(100 * count)) return null;
    const results = Array.from({ length: count }, () => pickOne(game.state.chance, [1, 2, 3, 4, 5, 6]) ?? 1);
    game.emit('numbers-rolled', { results });
    return block({ ...read.scope, rolled: results.reduce((sum, result) => sum + result, 0) });
  };
};

export const say: Compiler<Format.Say> =
  ({ say: message }) =>
  ({ game, read }) => {
    // What is said is stored and sent to everyone, so it costs by its length.
    if (read.table.spend(5 * message.length)) game.emit('scenario-said', { message });
    return null;
  };

export const prevent: Compiler<Format.Prevent> =
  () =>
  ({ game }) => {
    const rule = game.state.stack.findLast((frame) => frame.step === USE_ABILITY)?.args as
      { event: Preventable } | undefined;
    if (rule) rule.event.prevented = true;
    return null;
  };

/** What starts the ids of a choice's options, if anything does. */
export const prefixOf = ({ verb, optional, bySquad }: Format.Choose): string | undefined =>
  verb !== undefined || optional || bySquad ? slugOf(verb ?? '') || 'choose' : undefined;

/** The ships that a choice would harm outright, if that is what it is for. */
function harmedBy(run: Run, effects: Format.Effects, chosen: string[]): string[] | undefined {
  const then = { ...run, read: run.read.with({ chosen }) };
  const harms = effects.flatMap((effect) => {
    if ('damage' in effect) return [shipsIn(then, effect.damage)];
    return 'detonate' in effect ? then.read.pick(effect.detonate).map(({ id }) => caughtBy(then, id, effect)) : [];
  });
  return harms.length > 0 ? [...new Set(harms.flat().map(({ id }) => id))] : undefined;
}

function groupsOf(things: readonly Thing[], bySquad: boolean): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) {
    const key = bySquad && thing.squad !== undefined ? `${thing.side ?? ''}-squad-${thing.squad + 1}` : thing.id;
    groups.set(key, [...(groups.get(key) ?? []), thing]);
  }
  return groups;
}

export const choose: Compiler<Format.Choose> = (effect, site) => {
  const block = site.block('do', effect.do);
  const { prompt, by = 'this-side', count = 1, optional, bySquad = false, verb } = effect;
  const prefix = prefixOf(effect);
  const offersTo = (run: Run, side: string): Offer[] => {
    const { game, read, done, again } = run;
    const picks = done.filter((entry) => entry.startsWith(`${side} `));
    if (picks.includes(`${side} pass`) || picks.length >= read.number(count)) return [];
    const groups = [...groupsOf(read.pick(effect.choose), bySquad)].filter(
      ([key]) => !picks.includes(`${side} ${key}`),
    );
    return afford(run, groups, 50).map(([key, things]) => {
      const chosen = things.map(({ id }) => id);
      const affects = harmedBy(run, effect.do, chosen);
      const caught = affects && `, harming ${affects.map((id) => game.ship(id).name).join(', ') || 'nothing'}`;
      return offer(
        prefix ? `${prefix}:${key}` : key,
        `${verb ? `${verb} ` : ''}${things.map(({ name }) => name).join(', ')}${caught ?? ''}`,
        () => [block({ ...read.scope, chosen }), again(`${side} ${key}`)],
        { ...(!bySquad && { target: key }), ...(affects && { affects }) },
      );
    });
  };
  return (run) => {
    for (const side of sidesStillIn(run, by)) {
      const offers = offersTo({ ...run, read: run.read.with({ side }) }, side);
      if (offers.length === 0) continue;
      if (optional) offers.push(pass('No more', () => run.again(`${side} pass`)));
      return askSide(run.game, side, aloud(wording('scenario-choice', prompt, { prompt })), offers);
    }
    return null;
  };
};

export const question: Compiler<Format.Question> = ({ ask: prompt, by = 'this-side', answers }, site) => {
  const compiled = Object.entries(answers).map(([id, answer]) => ({ id, answer, block: site.block(id, answer.do) }));
  return (run) => {
    const { game, read: outer, done, again } = run;
    const side = sidesStillIn(run, by).find((one) => !done.includes(one));
    if (side === undefined) return null;
    const read = outer.with({ side });
    const offers = compiled
      .filter(({ answer }) => read.holds(answer.if))
      .map(({ id, answer, block }) => offer(id, answer.text, () => [block(read.scope), again(side)]));
    return offers.length === 0
      ? again(side)
      : askSide(game, side, aloud(wording('scenario-question', prompt, { prompt })), offers);
  };
};
