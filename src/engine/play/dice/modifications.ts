import {
  type Ability,
  type Choice,
  type Context,
  type DiceEffect,
  type DiceInput,
  type DieResult,
  type Flow,
  forbiddenBy,
  hasToken,
  type Ship,
} from '../../core/index.js';
import { addDice, canModify, type Change, changeDice, type DiceEvent, diceIn, rerollDice, rollerOf } from './dice.js';

type DiceContext = Context<DiceEvent>;
type Amount = number | ((context: DiceContext) => number);

/** What every way of modifying dice shares with other abilities. They are optional unless `mode` says otherwise. */
export interface Modifying extends Partial<
  Pick<Ability<DiceEvent>, 'mode' | 'id' | 'label' | 'limit' | 'when' | 'cost' | 'later' | 'dice'>
> {
  /** On another ship's dice, that ship makes the modification and decides on it, unless this says `self`. */
  by?: 'self';
}

interface Selecting extends Modifying {
  /** The results that it applies to; any unless stated. */
  of?: DieResult | DieResult[] | ((context: DiceContext) => DieResult[]);
  /** Up to how many dice; all unless stated. */
  count?: Amount;
  /** It can be used on no dice at all. */
  evenNone?: boolean;
}

/** How much the ship that rolled would like to keep each result. */
export const WORTH: Record<DieResult, number> = { blank: 0, focus: 1, evade: 2, hit: 2, crit: 3 };

const amountOf = (amount: Amount | undefined, context: DiceContext): number =>
  typeof amount === 'function' ? amount(context) : (amount ?? Infinity);

const modifierOf = ({ by }: Modifying, context: DiceContext): Ship => (by === 'self' ? context.self : context.subject);

/** The result that counts for the ship that rolled: a hit on attack dice, an evade on defense dice. */
export const successOn = ({ event }: DiceContext): DieResult => (event.kind === 'attack' ? 'hit' : 'evade');

function modification(
  change: Change,
  spec: Modifying,
  dice: (context: DiceContext) => DiceEffect,
  choices: (context: DiceContext) => Choice[],
  apply: (context: DiceContext) => Flow,
): Ability<DiceEvent> {
  const { mode = 'may', id, label, limit, cost, later, when } = spec;
  return {
    mode,
    id,
    label,
    purpose: change === 'reroll' ? 'reroll' : 'change-results',
    limit,
    cost,
    later,
    choices,
    dice: spec.dice ?? dice,
    when: (context) =>
      (when?.(context) ?? true) &&
      canModify(context.game, modifierOf(spec, context), context.event.pool, change, context.source),
    hindrance: (context) => {
      const details = { pool: context.event.pool, change, source: context.source };
      return forbiddenBy(context.game.whoHolds('cannotModify', modifierOf(spec, context), details));
    },
    decidedBy: (context) => modifierOf(spec, context),
    do: apply,
  };
}

const ANY_RESULT = Object.keys(WORTH) as DieResult[];

const resultsFor = ({ of = ANY_RESULT }: Selecting, context: DiceContext): DieResult[] =>
  typeof of === 'function' ? of(context) : typeof of === 'string' ? [of] : of;

/** The dice that it can touch, those that the modifier would most like to be rid of first. */
function candidates(spec: Selecting, context: DiceContext, change: Change): { dice: number[]; unwanted: number[] } {
  const { game, event } = context;
  const roller = game.ship(rollerOf(game, event.pool) ?? event.ship);
  const friendly = roller.side === modifierOf(spec, context).side;
  const wanted = resultsFor(spec, context);
  const ranked = diceIn(game, event.pool)
    .map(({ result, locked, rerolled }, index) => ({ result, locked, rerolled, index }))
    .filter(({ result, locked, rerolled }) => !locked && !(rerolled && change === 'reroll') && wanted.includes(result))
    .sort(
      (a, b) => (WORTH[a.result] - WORTH[b.result]) * (friendly ? 1 : -1) || Number(b.rerolled) - Number(a.rerolled),
    );
  const helps = (result: DieResult): boolean => WORTH[result] > 1 || (result === 'focus' && hasToken(roller, 'focus'));
  return {
    dice: ranked.map(({ index }) => index),
    unwanted: ranked.filter(({ result }) => helps(result) !== friendly).map(({ index }) => index),
  };
}

const ascending = (dice: number[]): number[] => dice.toSorted((a, b) => a - b);

function diceInput(
  { event }: DiceContext,
  allowed: number[],
  min: number,
  max: number,
  preferred: number[],
): DiceInput {
  const chosen = (preferred.length >= min ? preferred : allowed.slice(0, min)).slice(0, max);
  return { type: 'dice', pool: event.kind, allowed: ascending(allowed), min, max, default: ascending(chosen) };
}

declare module '../../core/hooks.js' {
  interface Queries {
    /** How many more dice the ship may reroll in one go. */
    rerollLimit: Query<number, DiceEvent>;
  }
}

/** "Reroll up to `count` dice". With `exactly`, there is no picking: all that can be rerolled are. */
export function reroll(spec: Selecting & { exactly?: boolean } = {}): Ability<DiceEvent> {
  const limitOf = (context: DiceContext): number =>
    context.game.query('rerollLimit', modifierOf(spec, context), amountOf(spec.count, context), context.event);
  const choices = (context: DiceContext): Choice[] => {
    const { dice, unwanted } = candidates(spec, context, 'reroll');
    const max = Math.min(dice.length, limitOf(context));
    if (max <= 0 && !spec.evenNone) return [];
    const min = spec.exactly ? max : spec.evenNone ? 0 : 1;
    return [{ id: '', input: diceInput(context, dice, min, Math.max(0, max), unwanted) }];
  };
  const effect = (context: DiceContext): DiceEffect => ({
    type: 'reroll',
    of: resultsFor(spec, context),
    count: limitOf(context),
    exactly: spec.exactly ?? false,
  });
  return modification('reroll', spec, effect, choices, (context) =>
    rerollDice({ by: modifierOf(spec, context).id, pool: context.event.pool, dice: context.dice }),
  );
}

interface Changing extends Selecting {
  to: DieResult | ((context: DiceContext) => DieResult);
  bar?: 'rerolled' | 'locked';
}

/** "Change `count` of these results to that". The player picks dice only where it can make a difference. */
export function change(spec: Changing): Ability<DiceEvent> {
  const targetOf = (context: DiceContext): DieResult => (typeof spec.to === 'function' ? spec.to(context) : spec.to);
  const changeable = (context: DiceContext): number[] => {
    const pool = diceIn(context.game, context.event.pool);
    return candidates(spec, context, 'change').dice.filter((index) => pool[index]?.result !== targetOf(context));
  };
  const choices = (context: DiceContext): Choice[] => {
    const dice = changeable(context);
    if (dice.length === 0) return spec.evenNone ? [{ id: '', results: { removed: [], added: [] } }] : [];
    const max = Math.min(dice.length, amountOf(spec.count, context));
    const pool = diceIn(context.game, context.event.pool);
    const alike = dice.every((index) => pool[index]?.result === pool[dice[0] ?? 0]?.result);
    const settled = spec.count === undefined || (alike && max === 1);
    if (max < 1) return [];
    const removed = dice.slice(0, max).flatMap((index) => pool[index]?.result ?? []);
    const results = { removed, added: removed.map(() => targetOf(context)) };
    return [settled ? { id: '', results } : { id: '', results, input: diceInput(context, dice, 1, max, dice) }];
  };
  const effect = (context: DiceContext): DiceEffect => ({
    type: 'change',
    of: resultsFor(spec, context),
    count: amountOf(spec.count, context),
    to: targetOf(context),
    barsReroll: spec.bar !== undefined,
  });
  return modification('change', spec, effect, choices, (context) => {
    const dice = context.dice.length > 0 ? context.dice : changeable(context).slice(0, amountOf(spec.count, context));
    const { pool } = context.event;
    return changeDice({
      by: modifierOf(spec, context).id,
      pool,
      dice: ascending(dice),
      to: targetOf(context),
      bar: spec.bar,
    });
  });
}

/** "Add a result to your roll". */
export function add(
  result: DieResult | ((context: DiceContext) => DieResult[]),
  spec: Modifying = {},
): Ability<DiceEvent> {
  const resultsOf = (context: DiceContext): DieResult[] => (typeof result === 'function' ? result(context) : [result]);
  return modification(
    'add',
    spec,
    (context) => ({ type: 'add', results: resultsOf(context) }),
    (context) => {
      const added = resultsOf(context);
      return added.length > 0 ? [{ id: '', results: { removed: [], added } }] : [];
    },
    (context) => addDice({ by: modifierOf(spec, context).id, pool: context.event.pool, results: resultsOf(context) }),
  );
}
