import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional, IsString } from 'class-validator';
import { Queues } from '../queues.js';
import { turnFor } from '../turns.js';
import { QueryInteger } from './dto-fields.js';
import { isId } from './ids.js';
import { invalidRequest } from './validation.js';

const DEFAULT_LIMIT = 50;
const MAX_LIMIT = 200;
const MAX_PAGE_BYTES = 1024 * 1024;
const LATEST_TIME = Date.UTC(9999, 0);

/** They are read one at a time, since Prisma parses at once all the rows that have arrived. */
const largePages = new Queues();

export interface Page<T> {
  items: readonly T[];
  nextCursor: string | null;
}

/** Extend it with a list's filters. */
export class PageQuery {
  @ApiPropertyOptional({ description: 'The `nextCursor` of the page before.' })
  @IsOptional()
  @IsString()
  cursor?: string;

  @ApiPropertyOptional({
    description: 'The most items to return. A page of large items may hold fewer, and still have a `nextCursor`.',
    type: 'integer',
    minimum: 1,
    maximum: MAX_LIMIT,
    default: DEFAULT_LIMIT,
  })
  @QueryInteger(1, MAX_LIMIT)
  limit: number = DEFAULT_LIMIT;
}

/** A fixed catalogue, in the shape of every other list. */
export function wholePage<T>(items: readonly T[]): Page<T> {
  return { items, nextCursor: null };
}

export function encodeCursor(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

/** Clients can forge a cursor, so `isPosition` must rule out whatever the query could not take. */
export function decodeCursor<P>(cursor: string, isPosition: (value: unknown) => value is P): P {
  try {
    const position: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    if (isPosition(position)) return position;
  } catch {
    // Refused below, like any other bad cursor.
  }
  throw invalidRequest([{ field: 'cursor', message: 'cursor must be the nextCursor of an earlier page of this list' }]);
}

/** Makes a page from up to `limit + 1` rows; the extra one only shows that there are more. */
export function pageOf<R, T>(rows: R[], limit: number, positionOf: (row: R) => unknown, view: (row: R) => T): Page<T> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(view), nextCursor: last ? encodeCursor(positionOf(last)) : null };
}

interface Before<Id extends string = 'id'> {
  createdAt: { lte: Date };
  OR: [{ createdAt: { lt: Date } }, Record<Id, { lt: string }>];
}

interface NewestFirst<W> {
  where: { AND: (W | Before)[] };
  orderBy: [{ createdAt: 'desc' }, { id: 'desc' }];
  take: number;
}

/** The arguments of `findMany` for one page of a table with `createdAt` (in milliseconds) and `id`. */
export function newestFirst<W>({ cursor, limit }: PageQuery, where: W): NewestFirst<W> {
  const conditions = cursor === undefined ? [where] : [where, olderThan(cursor, 'id')];
  return { where: { AND: conditions }, orderBy: [{ createdAt: 'desc' }, { id: 'desc' }], take: limit + 1 };
}

/** The condition for the rows after a cursor of `newestFirstPage`, in a table that has the id in `idField`. */
export function olderThan<Id extends string>(cursor: string, idField: Id): Before<Id> {
  const [time, id] = decodeCursor(cursor, isTimeAndId);
  const createdAt = new Date(time);
  const earlierId = { [idField]: { lt: id } } as Record<Id, { lt: string }>;
  return { createdAt: { lte: createdAt }, OR: [{ createdAt: { lt: createdAt } }, earlierId] };
}

/** Makes the page from the rows that `newestFirst` found. */
export function newestFirstPage<R extends { createdAt: Date; id: string }, T>(
  rows: R[],
  { limit }: PageQuery,
  view: (row: R) => T,
): Page<T> {
  return pageOf(rows, limit, ({ createdAt, id }) => [createdAt.getTime(), id], view);
}

/** Reads as many of the rows that were found as make a page of about a megabyte, and at least one. */
export async function readFitting<Key extends { id: string; bytes: number }, Row extends { id: string }>(
  found: Key[],
  limit: number,
  load: (ids: string[]) => Promise<Row[]>,
): Promise<{ rows: Row[]; last: Key | undefined; more: boolean }> {
  let bytes = 0;
  const keys = found.filter((key, place) => place < limit && ((bytes += key.bytes) <= MAX_PAGE_BYTES || place === 0));
  const read = async (): Promise<Row[]> => {
    const loaded = await load(keys.map(({ id }) => id));
    await turnFor(bytes);
    return loaded;
  };
  const byId = new Map(
    (await (bytes > MAX_PAGE_BYTES / 4 ? largePages.run('', read) : read())).map((row) => [row.id, row]),
  );
  return { rows: keys.flatMap(({ id }) => byId.get(id) ?? []), last: keys.at(-1), more: found.length > keys.length };
}

/** Like `newestFirstPage`, for rows of any size. `found` are only their keys. */
export async function pageOfSize<Row extends { id: string }, T>(
  found: { createdAt: Date; id: string; bytes: number }[],
  { limit }: PageQuery,
  load: (ids: string[]) => Promise<Row[]>,
  view: (row: Row) => T,
): Promise<Page<T>> {
  const { rows, last, more } = await readFitting(found, limit, load);
  return { items: rows.map(view), nextCursor: more && last ? encodeCursor([last.createdAt.getTime(), last.id]) : null };
}

function isTimeAndId(value: unknown): value is [number, string] {
  const [time, id] = Array.isArray(value) ? (value as unknown[]) : [];
  return typeof time === 'number' && time >= 0 && time <= LATEST_TIME && isId(id);
}
