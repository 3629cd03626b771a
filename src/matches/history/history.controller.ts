import { Controller, Get, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import {
  type Identity,
  IdParam,
  JsonLines,
  Operation,
  OptionalCaller,
  type Page,
  type Streamed,
} from '../../platform/index.js';
import type { FinishedMatch, Match, MatchExport, MatchSummary, MatchUpdate } from '../view/matches.responses.js';
import { FinishedList } from './finished-list.js';
import { MatchFilters, MatchListQuery, MatchQuery, UpdatesQuery } from './history.dto.js';
import { HistoryService } from './history.service.js';
import { MatchList } from './match-list.js';

@ApiTags('Matches')
@Controller('v1/matches')
export class HistoryController {
  constructor(
    private readonly history: HistoryService,
    private readonly matches: MatchList,
    private readonly finished: FinishedList,
  ) {}

  @Get()
  @Operation({
    id: 'listMatches',
    summary: 'List matches, newest first',
    description: "Public matches, and the caller's private ones. Filters combine.",
    auth: 'optional',
  })
  list(@Query() query: MatchListQuery, @OptionalCaller() caller?: Identity): Promise<Page<MatchSummary>> {
    return this.matches.page(query, caller?.id);
  }

  @Get('finished')
  @Operation({
    id: 'listFinishedMatches',
    summary: 'List finished matches, oldest first, to keep a copy up to date',
    description:
      '`nextCursor` is never null: keep it, and ask again later. No match is missed or repeated. With ' +
      '`Accept: application/x-ndjson`, all of them are streamed, one on each line, and `limit` is ignored.',
    auth: 'optional',
  })
  listFinished(
    @Query() query: MatchFilters,
    @Req() { headers }: FastifyRequest,
    @OptionalCaller() caller?: Identity,
  ): Promise<Page<FinishedMatch> | JsonLines<FinishedMatch>> {
    return headers.accept?.includes(JsonLines.TYPE)
      ? this.finished.stream(query, caller?.id)
      : this.finished.page(query, caller?.id);
  }

  @Get(':id')
  @Operation({
    id: 'getMatch',
    summary: 'Get a match, as the caller may see it',
    auth: 'optional',
    errors: { 404: 'There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).' },
  })
  get(@IdParam('match') id: string, @Query() query: MatchQuery, @OptionalCaller() caller?: Identity): Promise<Match> {
    return this.history.view(id, { playerId: caller?.id, inviteCode: query.inviteCode }, query.version);
  }

  @Get(':id/updates')
  @Operation({
    id: 'listMatchUpdates',
    summary: "List a match's updates, oldest first",
    description: 'Events are cut to what the caller could know when they happened, also after the match has ended.',
    auth: 'optional',
  })
  async updates(
    @IdParam('match') id: string,
    @Query() query: UpdatesQuery,
    @OptionalCaller() caller?: Identity,
  ): Promise<Page<MatchUpdate>> {
    const match = await this.history.visit(id, { playerId: caller?.id, inviteCode: query.inviteCode });
    return this.history.updates(match, caller?.id, query);
  }

  @Get(':id/export')
  @Operation({
    id: 'exportMatch',
    summary: 'Export a finished match',
    description: 'Every command and event, with the secrets and the seed.',
    auth: 'optional',
    errors: { 409: 'The match is not finished (`match-not-finished`).' },
  })
  export(@IdParam('match') id: string, @OptionalCaller() caller?: Identity): Promise<Streamed<MatchExport, 'updates'>> {
    return this.history.export(id, caller?.id);
  }
}
