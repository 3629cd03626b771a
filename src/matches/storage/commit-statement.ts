import { type Commit, MATCH, OUTCOME, SIDE_OUTCOME, UPDATE } from './columns.js';
import { LEASE_SECONDS } from './commit.js';
import { MATCH_CHANNEL } from './notices.js';

type Columns = Record<string, string>;

const list = (columns: Columns, write: (field: string, type: string) => string): string =>
  Object.entries(columns)
    .map(([field, type]) => write(field, type))
    .join(', ');

const columnFor = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const names = (columns: Columns): string => list(columns, columnFor);
const fields = (columns: Columns): string => list(columns, (field) => `"${field}"`);
const typed = (columns: Columns): string => list(columns, (field, type) => `"${field}" ${type}`);

/** JSON that would be costly to escape and to read again inside other JSON. It has no line breaks of its own. */
const LONG = ['standing', 'events', 'patch', 'snapshot'] as const;
const WITHOUT_LONG = Object.fromEntries(LONG.map((field) => [field, undefined]));
const SHORT: Columns = {
  ...Object.fromEntries(Object.entries({ ...MATCH, ...UPDATE }).filter(([field]) => !(field in WITHOUT_LONG))),
  matchId: 'uuid',
  lobby: 'text',
  orders: 'text',
  ordersBefore: 'text',
  tags: 'text[]',
  lostTags: 'text[]',
  published: 'boolean',
  news: 'jsonb',
  outcomes: 'jsonb',
  sideOutcomes: 'jsonb',
  notice: 'text',
};

/** The parameters of `COMMIT_STATEMENT`. Each long field is one of them, with a line for each commit. */
export const valuesFor = (commits: readonly Commit[], lockTimeout: string): unknown[] => [
  JSON.stringify(commits.map((commit) => ({ ...commit, ...WITHOUT_LONG }))),
  commits.map(({ matchId }) => matchId),
  lockTimeout,
  ...LONG.map((field) => commits.map((commit) => commit[field] ?? '').join('\n')),
];

const ORDERS = `NULLIF(COALESCE(given.orders, matches.orders), '{}')`;

/** Only the row knows whether a match has standing orders. If it has, every change makes it due, as a bot's turn does. */
const DUE_AT = `CASE WHEN given.status = 'active' AND ${ORDERS} IS NOT NULL
  THEN LEAST(given."dueAt", given."createdAt" + interval '${LEASE_SECONDS} seconds') ELSE given."dueAt" END`;

const valueOf = (field: string): string => (field === 'dueAt' ? DUE_AT : `given."${field}"`);

/**
 * One statement, and so one transaction, for the commits of many matches. A match moves on only from the version that
 * was read and under a key that is new; the rest of its commit depends on that. Rows are locked first, in order of id,
 * because an UPDATE locks them in the order of its plan, in which two instances could deadlock.
 */
export const COMMIT_STATEMENT = `
WITH given AS MATERIALIZED (
  SELECT * FROM ROWS FROM (
    ${LONG.map((_, index) => `unnest(string_to_array($${index + 4}, chr(10), ''))`).join(', ')},
    jsonb_to_recordset($1::jsonb) AS (${typed(SHORT)})
  ) AS given (${LONG.join(', ')}, ${fields(SHORT)})
), locked AS MATERIALIZED (
  SELECT id FROM matches
  WHERE id = ANY ($2::uuid[]) AND (SELECT set_config('lock_timeout', $3, true)) IS NOT NULL
  ORDER BY id FOR NO KEY UPDATE
), moved AS (
  UPDATE matches SET ${list(MATCH, (field) => `${columnFor(field)} = ${valueOf(field)}`)}, orders = ${ORDERS},
    lobby = COALESCE(given.lobby, matches.lobby),
    visibility = CASE WHEN given.published THEN 'public' ELSE matches.visibility END,
    position = CASE WHEN given.published THEN 0 ELSE matches.position END
  FROM given
  WHERE matches.id = ANY (ARRAY(SELECT id FROM locked))
    AND matches.id = given."matchId" AND matches.version = given.version - 1
    AND (given.orders IS NULL OR COALESCE(matches.orders, '{}') = given."ordersBefore")
    AND (given."idempotencyKey" IS NULL OR NOT EXISTS (
      SELECT FROM match_updates WHERE match_id = given."matchId" AND idempotency_key = given."idempotencyKey" OFFSET 0))
  RETURNING given.*, matches.created_at AS "matchCreatedAt", matches.orders IS NOT NULL AS "hasOrders"
), logged AS (
  INSERT INTO match_updates (match_id, ${names(UPDATE)})
  SELECT "matchId", ${fields(UPDATE)} FROM moved
), tagged AS (
  INSERT INTO match_tags (match_id, tag, created_at)
  SELECT "matchId", unnest(tags), "matchCreatedAt" FROM moved ON CONFLICT DO NOTHING
), untagged AS (
  DELETE FROM match_tags WHERE match_id = ANY (ARRAY(SELECT "matchId" FROM moved WHERE "lostTags" <> '{}'))
    AND (match_id, tag) IN (SELECT "matchId", unnest("lostTags") FROM moved)
), told AS (
  INSERT INTO feed_items (player_id, position, written_at, match_id, version, type, at)
  SELECT item."playerId", 0, now(), moved."matchId", moved.version, item.type, moved."createdAt"
  FROM moved, jsonb_to_recordset(moved.news) AS item ("playerId" uuid, type text)
), scored AS (
  INSERT INTO match_outcomes (match_id, ${names(OUTCOME)})
  SELECT moved."matchId", seats.* FROM moved, jsonb_to_recordset(moved.outcomes) AS seats (${typed(OUTCOME)})
), ranked AS (
  INSERT INTO side_outcomes (match_id, ${names(SIDE_OUTCOME)})
  SELECT moved."matchId", sides.* FROM moved, jsonb_to_recordset(moved."sideOutcomes") AS sides (${typed(SIDE_OUTCOME)})
)
SELECT "matchId", "hasOrders", pg_notify('${MATCH_CHANNEL}', notice)::text FROM moved`;
