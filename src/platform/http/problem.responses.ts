/**
 * A refusal, as RFC 9457 describes. The request changed nothing, unless the status is 500 or 503.
 * @example { "type": "about:blank", "title": "Bad Request", "status": 400, "code": "invalid-request", "detail": "name must be a string." }
 */
export interface ProblemDocument {
  /** Always `about:blank`; `code` tells problems apart. */
  type: string;
  /** The name of the HTTP status. */
  title: string;
  status: number;
  /** A stable name for the kind of problem, for programs. */
  code: string;
  /** The cause, for people. Its wording may change. */
  detail: string;
  /** The fields at fault in an `invalid-request`. */
  errors?: FieldError[];
  /** Seconds to wait, as in the Retry-After header. */
  retryAfter?: number;
}

export interface FieldError {
  /** @example "seats[0].side" */
  field: string;
  message: string;
}
