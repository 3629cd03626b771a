// The rules and the model of a match refuse with a code. This is where a code gets its HTTP status.
import { type ArgumentsHost, Catch } from '@nestjs/common';
import { Refusal, type RefusalCode } from './engine/index.js';
import { isRefusal, MatchRefusal, type MatchRefusalCode } from './matches/model/refusal.js';
import { Problem, ProblemFilter } from './platform/index.js';

const STATUSES: Record<RefusalCode | MatchRefusalCode, number> = {
  'not-seated': 403,
  'not-invited': 403,
  'not-the-host': 403,
  'not-your-decision': 403,
  'not-your-seat': 403,
  'not-found': 404,
  'already-conceded': 409,
  'match-not-open': 409,
  'match-not-started': 409,
  'match-over': 409,
  'not-overdue': 409,
  'seat-taken': 409,
  'no-takeback': 409,
  'takeback-pending': 409,
  'takebacks-forbidden': 409,
  'already-agreed': 409,
  'already-public': 409,
  'stale-decision': 409,
  'illegal-force': 422,
  'illegal-input': 422,
  'illegal-option': 422,
  'illegal-position': 422,
  'illegal-seats': 422,
  'illegal-takeback': 422,
  'unknown-option': 422,
  'engine-error': 500,
  'match-busy': 503,
  'newer-format': 503,
};

const RETRY_AFTER_SECONDS: Partial<typeof STATUSES> = { 'match-busy': 1, 'newer-format': 5 };

/** The problem that a refusal stands for. Any other error is returned as it is. */
export function withStatus(error: unknown): unknown {
  if (!isRefusal(error)) return error;
  const { code, message } = error;
  return new Problem(STATUSES[code], code, message.replace(/\.?$/, '.'), { retryAfter: RETRY_AFTER_SECONDS[code] });
}

@Catch(Refusal, MatchRefusal)
export class RefusalFilter extends ProblemFilter {
  override catch(refusal: unknown, host: ArgumentsHost): void {
    super.catch(withStatus(refusal), host);
  }
}
