import type { Input, Option } from './decisions.js';
import type { DiceEffect } from './dice-effect.js';
import type { Ask, Flow } from './flow.js';
import type { Context } from './game.js';
import type { Checks, Nothing, Queries, Scope, Timings } from './hooks.js';
import type { Impact } from './impacts.js';
import type { Price, Purpose } from './purposes.js';
import type { Defined } from './rulebook.js';
import type { Ship } from './ship.js';
import type { Span } from './state.js';
import type { Traits } from './traits.js';
import type { Hindrance, Missing } from './unavailable.js';

/** One way of using an ability. */
export interface Choice extends Partial<Option> {
  /** Ends the option's id; empty for an ability's only choice. */
  id: string;
  objection?: (input: Input) => string | null;
}

export interface Cost<E> {
  /** What options tell players of it. */
  prices?: Price[];
  canPay: (context: Context<E>) => boolean;
  /** Why it cannot be paid, where more can be said than that. */
  hindrance?: (context: Context<E>) => Hindrance | undefined;
  /** May put false in the local `paid`, and then the ability has no effect. */
  pay: (context: Context<E>) => Flow;
}

export type AbilityStage<E> = (context: Context<E>) => Flow | Ask;

export interface Ability<E = Nothing> {
  /**
   * `may` is asked, and `must` is only put in order by its owner. `first` precedes all of its owner's, and `last` is a
   * `must` that follows every player's.
   */
  mode: 'may' | 'must' | 'first' | 'last';
  /**
   * Tells apart two abilities of one card, in options' ids and in stored matches. On each hook, one ability may go
   * without. For a mission or a standard rule, it is the option's whole id.
   */
  id?: string;
  label?: string;
  /** What options tell players that it does. A choice may say otherwise for itself. */
  purpose?: Purpose;
  /** What it costs besides `cost`, such as the stress that follows it. */
  prices?: Price[];
  /** It can be used once in each such span. */
  limit?: Span;
  when?: (context: Context<E>) => boolean;
  /** Why `when` fails, where more can be said than that. */
  hindrance?: (context: Context<E>) => Hindrance | undefined;
  /** Without any, it cannot be used. */
  choices?: (context: Context<E>) => Choice[];
  /** What a player would look for among those and not find. */
  missing?: (context: Context<E>, offered?: readonly Choice[]) => Missing[];
  /** What it does to a roll of an attack, so that the odds can count it. They name any ability that does not say. */
  dice?: (context: Context<E>) => DiceEffect;
  cost?: Cost<E>;
  do: AbilityStage<E>;
  /** What follows `do`, in the order written. Each sees what the steps before it put in the locals. */
  later?: Record<string, AbilityStage<E>>;
  /** Who decides, when that is not the ship with the card. */
  decidedBy?: (context: Context<E>) => Ship;
  /** All that a mandatory ability reads and changes, which spares its owner a needless question about order. */
  impact?: (context: Context<NoInfer<E>>) => Impact[];
  /** It has its moment again and again, for as long as `when` holds. */
  repeats?: boolean;
  /** It makes an attack. If one is under way it waits, and `when` is not asked again. */
  makesAttack?: boolean;
  /** It comes up so often that its owner can silence it for the phase or the round. */
  canBeMuted?: boolean;
  /** It works while its ship is off the table. */
  offTable?: boolean;
  /** Bookkeeping, which the log does not mention. */
  quiet?: boolean;
}

export type Triggers = { [T in keyof Timings]?: Ability<Timings[T]> | Ability<Timings[T]>[] };
export type Modifiers = {
  [Q in keyof Queries]?: (value: Queries[Q]['value'], context: Context<Queries[Q]['details']>) => Queries[Q]['value'];
};
export type Verdicts = { [C in keyof Checks]?: (context: Context<Checks[C]>) => boolean };

export type ScopedHooks = Triggers & Modifiers & Verdicts;

/**
 * Everything that a card, an effect or a mission does. A card's hooks are about its own ship unless they stand under a
 * scope. A mission's are about every ship, as if each had it as a card.
 */
export interface Hooks extends ScopedHooks, Partial<Record<Scope, ScopedHooks>> {
  /** The steps, effects and tokens of its own that it needs the rulebook to know. */
  uses?: readonly Defined[];
  traits?: Traits;
}
