export { type Cancel, Clock } from './clock.js';
export { Database, type Transaction } from './database/database.js';
export { isDatabaseAway, isUniqueViolation } from './database/errors.js';
export { Notifications, type Subscriber } from './database/notifications.js';
export { bearerToken, Caller, callerOf, OptionalCaller, type Identity } from './http/caller.js';
export { clientAddress } from './http/address.js';
export { matchesEtag } from './http/etag.js';
export { Idempotency, IdempotencyKey, type KeyedRequest } from './http/idempotency.js';
export { assertSameRequest, fingerprint, parseIdempotencyKey } from './http/idempotency-key.js';
export { IdParam, isId, parseId } from './http/ids.js';
export { parseJson } from './http/json.js';
export {
  decodeCursor,
  encodeCursor,
  newestFirst,
  newestFirstPage,
  olderThan,
  pageOf,
  pageOfSize,
  PageQuery,
  readFitting,
  wholePage,
  type Page,
} from './http/paging.js';
export { notFound, Problem, quote } from './http/problem.js';
export { asProblem, ProblemFilter } from './http/problem.filter.js';
export type { ProblemDocument } from './http/problem.responses.js';
export { Nested, NestedList, QueryBoolean, QueryInteger } from './http/dto-fields.js';
export { JsonLines, Streamed } from './http/streamed.js';
export { dropUnknownFields, invalidRequest, validated } from './http/validation.js';
export { LOG, type Log } from './logging.js';
export { Metrics } from './metrics.js';
export { AUTH, Operation, schemaRef, type Auth, type OperationOptions } from './openapi/operation.js';
export { packageFile } from './package.js';
export { patchBetween, type PatchOperation } from './patch.js';
export { FairQueue, Queues } from './queues.js';
export { LimitByAddress, RateLimits, type Quota, type RateCounter, type RateRule } from './rate-limits.js';
export { Settings } from './settings.js';
export { inSlices, nextTurn, turnFor } from './turns.js';
