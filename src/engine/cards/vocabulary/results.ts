import {
  type Ability,
  type Call,
  type Choice,
  type Context,
  type Cost,
  type DieResult,
  effect,
  type Flow,
  type Hooks,
  into,
} from '../../core/index.js';
import {
  addDice,
  cancelDice,
  canModify,
  type DiceEvent,
  diceIn,
  gainToken,
  type Pool,
  WORTH,
} from '../../play/index.js';
import { may, type Spec } from './abilities.js';

/** "Receive any number of stress tokens to" reroll as many dice. */
export const stressPerDie = <E>(): Cost<E> => ({
  prices: ['stress'],
  canPay: () => true,
  pay: ({ self, dice }) => into('paid', gainToken({ ship: self.id, token: 'stress', count: dice.length })),
});

/** The places of the dice that show one of these results, or of all dice; the least valuable first. */
export const diceShowing = ({ game }: Context<unknown>, pool: Pool, results?: DieResult[]): number[] =>
  diceIn(game, pool)
    .map(({ result }, index) => ({ result, index }))
    .filter(({ result }) => results?.includes(result) ?? true)
    .sort((a, b) => WORTH[a.result] - WORTH[b.result])
    .map(({ index }) => index);

/** "You may spend (or cancel) 1 of your results to...". The player picks the die only where the results differ. */
export function forOneResult(of: DieResult[] | 'any', spec: Omit<Spec<DiceEvent>, 'cost'>): Ability<DiceEvent> {
  const spendable = (context: Context<DiceEvent>): number[] =>
    diceShowing(context, context.event.pool, of === 'any' ? undefined : of);
  const choices = (context: Context<DiceEvent>): Choice[] => {
    const { pool, kind } = context.event;
    const dice = spendable(context);
    const shown = dice.flatMap((index) => diceIn(context.game, pool)[index]?.result ?? []);
    const results = { removed: shown.slice(0, 1), added: [] };
    if (new Set(shown).size < 2) return shown.length === 0 ? [] : [{ id: '', results }];
    const allowed = dice.toSorted((a, b) => a - b);
    return [
      { id: '', results, input: { type: 'dice', pool: kind, allowed, min: 1, max: 1, default: dice.slice(0, 1) } },
    ];
  };
  const pay = (context: Context<DiceEvent>): Flow =>
    cancelDice({
      by: context.self.id,
      pool: context.event.pool,
      dice: context.dice.length > 0 ? context.dice : spendable(context).slice(0, 1),
    });
  return may({ purpose: 'change-results', ...spec, choices, cost: { canPay: () => true, pay } });
}

export const sealed = effect('dice-sealed', {
  anyShip: { cannotModify: ({ event, effect: { data } }) => event.pool === data },
});

/** Adding results is modifying dice, so a ship that cannot do that cannot use `replaceResults`. */
export const canAddResults = ({ game, self, source, event }: Context<DiceEvent>): boolean =>
  canModify(game, self, event.pool, 'add', source);

/** What an option tells players of `replaceResults`. */
export const replacingWith = ({ game, event }: Context<DiceEvent>, added: DieResult[]): Omit<Choice, 'id'> => ({
  purpose: 'replace-results',
  results: { removed: diceIn(game, event.pool).map(({ result }) => result), added },
});

/** "Cancel all of your dice results, add these. Your dice cannot be modified again during this attack." */
export const replaceResults = ({ self, source, event: { pool } }: Context<DiceEvent>, results: DieResult[]): Flow => [
  cancelDice({ by: self.id, pool }),
  addDice({ by: self.id, pool, results }),
  sealed({ source, target: self.id, until: 'exchange', data: pool }),
];

/** "When attacking or defending", for a modification of your own dice. */
export const attackingOrDefending = (ability: Ability<DiceEvent>): Hooks => ({
  modifyAttack: ability,
  modifyDefense: ability,
});

/** "Cancel all dice results", of both rolls. */
export const cancelBothRolls = ({ self }: Context<unknown>): Call[] =>
  (['attack', 'defense'] as const).map((pool) => cancelDice({ by: self.id, pool }));
