import { Inject, Injectable } from '@nestjs/common';
import { seedHash } from '../../engine/index.js';
import {
  Database,
  decodeCursor,
  isId,
  LOG,
  type Log,
  nextTurn,
  type Page,
  pageOf,
  Problem,
  Streamed,
  turnFor,
} from '../../platform/index.js';
import { assertVisible, type Visitor } from '../model/access.js';
import type { MatchVersion } from '../model/match-version.js';
import type { RecordedAction } from '../model/record.js';
import type { Match, MatchExport, MatchUpdate } from '../view/matches.responses.js';
import { Pipeline } from '../pipeline.js';
import { period } from '../storage/lookups.js';
import { MatchLog, readEvents } from '../storage/match-log.js';
import { MatchStore } from '../storage/match-store.js';
import { eventsSeenBy, eventViews, gameSeenBy, matchView } from '../view/views.js';
import { EXPORT_FORMAT } from './audit.js';
import type { UpdatesQuery } from './history.dto.js';

const UPDATE_FIELDS = { version: true, createdAt: true, events: true } as const;

const EXPORTED_AT_ONCE = 200;

const isVersion = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

export function noSuchVersion({ version: latest }: MatchVersion, version: number): Problem {
  return new Problem(404, 'unknown-version', `The match has no version ${version}; its latest is ${latest}.`);
}

/** One match, now and in the past, cut to what a visitor may know. */
@Injectable()
export class HistoryService {
  constructor(
    private readonly database: Database,
    private readonly store: MatchStore,
    private readonly matchLog: MatchLog,
    private readonly pipeline: Pipeline,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** The latest version, if the visitor may see the match. */
  async visit(id: string, visitor: Visitor): Promise<MatchVersion> {
    const match = await this.store.current(id);
    assertVisible(match, visitor);
    await turnFor(match.bytes);
    // A match that cannot be resumed can still be read and conceded. The pipeline has logged why.
    return this.pipeline.resumed(match).catch(() => match);
  }

  async view(id: string, visitor: Visitor, version?: number): Promise<Match> {
    const match = await this.at(await this.visit(id, visitor), version);
    const view = matchView(match, visitor.playerId);
    const [err] = match.game?.faults ?? [];
    if (err)
      this.log.warn({ err, matchId: id, version: match.version }, 'a change of rules has cost a view some detail');
    return view;
  }

  async at(latest: MatchVersion, version = latest.version): Promise<MatchVersion> {
    const match = version === latest.version ? latest : await this.matchLog.load(latest.id, undefined, version);
    if (match?.version !== version) throw noSuchVersion(latest, version);
    await turnFor(match.bytes);
    return match;
  }

  /** The last version, for what would give away the secrets of a match still in play. */
  async finished(id: string, playerId: string | undefined, use: 'exported' | 'forked'): Promise<MatchVersion> {
    const match = await this.visit(id, { playerId });
    const { status } = match.lobby;
    if (status === 'finished') return match;
    throw new Problem(409, 'match-not-finished', `Only a finished match can be ${use}; this one is ${status}.`);
  }

  /** A page of the updates up to `match`. */
  async updates(
    match: MatchVersion,
    playerId: string | undefined,
    query: Omit<UpdatesQuery, 'inviteCode'>,
  ): Promise<Page<MatchUpdate>> {
    const { cursor, limit, round, phase } = query;
    const after = Math.max(query.after ?? -1, cursor === undefined ? -1 : decodeCursor(cursor, isVersion));
    const wanted = period(round, phase);
    const rows = await this.database.matchUpdate.findMany({
      where: {
        matchId: match.id,
        version: { gt: Math.min(after, match.version), lte: match.version },
        ...(wanted && { periods: { has: wanted } }),
      },
      select: UPDATE_FIELDS,
      orderBy: { version: 'asc' },
      take: limit + 1,
    });
    return pageOf(
      rows,
      limit,
      ({ version }) => version,
      (row) => ({
        version: row.version,
        createdAt: row.createdAt.toISOString(),
        events: eventsSeenBy(match, playerId, readEvents(row)),
      }),
    );
  }

  async export(id: string, playerId: string | undefined): Promise<Streamed<MatchExport, 'updates'>> {
    const match = await this.finished(id, playerId, 'exported');
    const { mission, seed, sandbox, seats } = match.lobby;
    const scenario = (isId(mission) ? match.referee.mission(mission).document : undefined) as MatchExport['scenario'];
    const whole = { ...matchView(match, undefined), ...gameSeenBy(match, [...seats.keys()]) };
    const others = { format: EXPORT_FORMAT, seed, seedHash: seedHash(seed), sandbox, scenario, match: whole };
    return new Streamed<MatchExport, 'updates'>(others, 'updates', this.exportedUpdates(match));
  }

  private async *exportedUpdates(match: MatchVersion): AsyncGenerator<MatchExport['updates']> {
    for (let from = 0; from <= match.version; from += EXPORTED_AT_ONCE) {
      await nextTurn();
      const rows = await this.database.matchUpdate.findMany({
        where: { matchId: match.id, version: { gte: from, lt: from + EXPORTED_AT_ONCE } },
        select: { ...UPDATE_FIELDS, playerId: true, action: true },
        orderBy: { version: 'asc' },
      });
      yield rows.map((row) => ({
        version: row.version,
        createdAt: row.createdAt.toISOString(),
        playerId: row.playerId,
        action: JSON.parse(row.action) as RecordedAction,
        events: eventViews(match, readEvents(row), 'everything'),
      }));
    }
  }
}
