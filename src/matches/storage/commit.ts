import { patchBetween } from '../../platform/index.js';
import type { Change } from '../model/changes.js';
import { secondsAfter } from '../model/clocks.js';
import type { MatchVersion } from '../model/match-version.js';
import { newsOf } from '../model/news.js';
import { absentFrom, type OrdersChange } from '../model/orders.js';
import type { Commit } from './columns.js';
import { listedLobby, outcomesOf, periodsOf, sideOutcomesOf, tag, tagsOf } from './lookups.js';
import { writeNotice } from './notices.js';
import { standingOf } from './standing.js';

/** The most patches that loading applies. A snapshot takes the room of about ten updates. */
const SNAPSHOT_EVERY = 64;

/**
 * How long an instance has a match to itself, once it has begun on a bot's turn or a deadline. After that any other
 * may do the work, and the version check lets only one of them commit it.
 */
export const LEASE_SECONDS = 5;

type Author = Pick<Commit, 'playerId' | 'idempotencyKey' | 'fingerprint'> & { createdAt: string };

export function commitOf(
  before: MatchVersion | undefined,
  { match: after, action, events, orders }: Change,
  author: Author,
): Commit {
  const { id: matchId, version, record, lobby } = after;
  const standing = standingOf(after);
  const awaiting = awaitedIn(after);
  const awaitedBefore = before ? awaitedIn(before) : [];
  const lobbyChanged = lobby !== before?.stored.lobby;
  const base = before && !needsSnapshot(before, after) ? before.record : undefined;
  const newlyAwaited = awaiting.filter((player) => !awaitedBefore.includes(player));
  const news = newsOf(before?.lobby, lobby, newlyAwaited);
  const ending = before?.lobby.status === 'finished' ? null : standing.result;
  const commit: Commit = {
    matchId,
    version,
    status: lobby.status,
    round: standing.round,
    phase: standing.phase,
    awaiting,
    lobby: lobbyChanged ? JSON.stringify(listedLobby(lobby)) : null,
    orders: orders ? JSON.stringify(orders.after) : null,
    ordersBefore: orders ? JSON.stringify(orders.before) : null,
    standing: JSON.stringify(standing),
    finishedAt: lobby.finishedAt,
    dueAt: dueAt(after, author.createdAt),
    action: JSON.stringify(action),
    events: JSON.stringify(events),
    periods: periodsOf((before ?? after).record, events),
    snapshot: base ? null : JSON.stringify(record),
    patch: base ? JSON.stringify(patchBetween(base, record)) : null,
    ...(lobbyChanged ? changedTags(before, after) : { tags: [], lostTags: [] }),
    published: before !== undefined && before.lobby.visibility !== lobby.visibility,
    news,
    outcomes: ending ? outcomesOf(lobby, ending) : [],
    sideOutcomes: ending ? sideOutcomesOf(lobby, ending) : [],
    notice: writeNotice({
      matchId,
      version,
      newlyAwaited,
      withNews: news.map(({ playerId }) => playerId),
    }),
    ...author,
  };
  return orders ? withAbsences(commit, orders) : commit;
}

/** Tags the match with the players whose orders play it unaided, for their quota. */
function withAbsences(commit: Commit, { before, after }: OrdersChange): Commit {
  const [had, has] = [before, after].map((book) => absentFrom(book).map((player) => tag('absent', player)));
  return {
    ...commit,
    tags: [...commit.tags, ...difference(has, had)],
    lostTags: [...commit.lostTags, ...difference(had, has)],
  };
}

const difference = (some: string[] = [], others: string[] = []): string[] =>
  some.filter((one) => !others.includes(one));

/** The commits of a batch, with a pause after each. The last has the idempotency key. */
export function* commitsOf(before: MatchVersion, last: Change, author: Author): Generator<void, Commit[]> {
  const changes = [...(last.earlier ?? []), last];
  const unkeyed = { ...author, idempotencyKey: null, fingerprint: null };
  const commits: Commit[] = [];
  for (const [index, change] of changes.entries()) {
    commits.push(commitOf(changes[index - 1]?.match ?? before, change, change === last ? author : unkeyed));
    yield;
  }
  return commits;
}

/** After an upgrade, since a patch applies in one format; at the start, which changes everything; and at the end, which is read most. */
function needsSnapshot(before: MatchVersion, after: MatchVersion): boolean {
  const wasUpgraded = before.record !== before.stored || before.stored.state?.format !== after.record.state?.format;
  return wasUpgraded || before.lobby.status !== after.lobby.status || after.version % SNAPSHOT_EVERY === 0;
}

export function dueAt({ lobby, record, awaitedBot }: MatchVersion, now: string): string | null {
  if (lobby.status === 'open') return lobby.expiresAt;
  const times = record.clocks.map(({ at }) => at);
  if (awaitedBot !== undefined) times.push(secondsAfter(now, LEASE_SECONDS));
  return times.sort()[0] ?? null;
}

function awaitedIn(match: MatchVersion): string[] {
  const players = match.waitingFor.map((seat) => match.lobby.seats[seat]?.player?.id);
  return players.filter((id, place): id is string => id !== undefined && players.indexOf(id) === place);
}

/** Only in the lobby does a match lose tags: a player whom the bot replaces is still found under it. */
function changedTags(before: MatchVersion | undefined, after: MatchVersion): Pick<Commit, 'tags' | 'lostTags'> {
  const known = before ? tagsOf(before.lobby, before.record.state?.result) : new Set<string>();
  const wanted = tagsOf(after.lobby, after.record.state?.result);
  const tags = [...wanted].filter((one) => !known.has(one));
  if (before?.lobby.status !== 'open') return { tags, lostTags: [] };
  // The name of a player who has left stays in earlier versions, where a removal must find it.
  for (const { player } of before.lobby.seats)
    if (player && !wanted.has(tag('player', player.id))) tags.push(tag('left', player.id));
  return { tags, lostTags: [...known].filter((one) => !wanted.has(one)) };
}
