import type { DieKind, DieResult } from './die.js';
import type { Price } from './purposes.js';

/** What can be done to dice that have been rolled. `of` is the results that it applies to, and `count` up to how many. */
export type RollChange =
  | { type: 'add' | 'replace'; results: readonly DieResult[] }
  | { type: 'reroll'; of: readonly DieResult[]; count: number; exactly: boolean }
  | { type: 'change'; of: readonly DieResult[]; count: number; to: DieResult; barsReroll: boolean };

/** An ability's effect on an attack's dice, whatever they come to show. */
export type DiceEffect = (RollChange | { type: 'extra-dice'; kind: DieKind; count: number }) & {
  /** A token that can no longer be spent, though the ability does not spend it. */
  withholds?: Price;
};
