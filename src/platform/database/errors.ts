/** A connection that closed, timed out or could not be had. */
export class ConnectionFailure extends Error {
  override readonly name = 'ConnectionFailure';

  constructor(cause: Error) {
    super(cause.message, { cause });
  }
}

const AWAY_CODES = new RegExp(
  `^(${[
    'E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH)',
    // PostgreSQL: connection lost, out of resources, shutting down or starting, read-only, closed to connections.
    '08(?!P01)...|53...|57P0.|25006|55000',
    // Prisma: unreachable, timed out, closed, no connection or transaction to be had in time.
    'P10(01|02|08|17)|P20(24|28|37)',
    'DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections',
  ].join('|')})$`,
);

/** Whether a query failed for want of a database, so that the same query may work later. */
export function isDatabaseAway(error: unknown): boolean {
  return causesOf(error).some(
    (cause) =>
      cause instanceof ConnectionFailure ||
      [cause.code, cause.kind, cause.originalCode].some((value) => typeof value === 'string' && AWAY_CODES.test(value)),
  );
}

export function isUniqueViolation(error: unknown): boolean {
  return causesOf(error).some(({ code, originalCode }) => code === 'P2002' || (originalCode ?? code) === '23505');
}

/** An error and those it wraps: Prisma keeps the adapter's in `meta`, and the adapter keeps PostgreSQL's in `cause`. */
function causesOf(error: unknown): Record<string, unknown>[] {
  if (typeof error !== 'object' || error === null) return [];
  const fields = error as Record<string, unknown>;
  return [fields, ...[fields.cause, fields.meta, fields.driverAdapterError].flatMap(causesOf)];
}
