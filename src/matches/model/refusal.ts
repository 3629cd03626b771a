import { Refusal, type RefusalCode } from '../../engine/index.js';

export type MatchRefusalCode =
  | 'not-found'
  | 'not-seated'
  | 'not-your-seat'
  | 'not-the-host'
  | 'illegal-seats'
  | 'not-invited'
  | 'already-public'
  | 'already-agreed'
  | 'takebacks-forbidden'
  | 'takeback-pending'
  | 'no-takeback'
  | 'illegal-takeback'
  | 'seat-taken'
  | 'match-not-open'
  | 'match-not-started'
  | 'match-over'
  | 'not-overdue'
  | 'newer-format'
  | 'match-busy'
  | 'engine-error';

/** Why a match was not shown or changed. What the rules refuse is the engine's `Refusal`. */
export class MatchRefusal extends Error {
  override readonly name = 'MatchRefusal';

  constructor(
    readonly code: MatchRefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown): error is Refusal | MatchRefusal =>
  error instanceof Refusal || error instanceof MatchRefusal;

const refusedWith =
  (...codes: (RefusalCode | MatchRefusalCode)[]) =>
  (error: unknown): boolean =>
    isRefusal(error) && codes.includes(error.code);

/** Whether another change got in first. */
export const isOvertaken = refusedWith('stale-decision', 'match-over', 'already-conceded', 'not-overdue');

/** Whether the same change may succeed in a moment, or on another instance. */
export const isTemporary = refusedWith('newer-format', 'match-busy');

export const noSuchMatch = (id: string): MatchRefusal => new MatchRefusal('not-found', `There is no match "${id}".`);

export const illegalSeats = (message: string): MatchRefusal => new MatchRefusal('illegal-seats', message);

export const matchBusy = (): MatchRefusal =>
  new MatchRefusal('match-busy', 'Something else keeps the match busy. Nothing changed.');
