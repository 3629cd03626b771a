import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MissionsService } from '../../missions/missions.service.js';
import { type Identity, IdParam, Operation, OptionalCaller } from '../../platform/index.js';
import { MatchQuery } from '../history/history.dto.js';
import { HistoryService } from '../history/history.service.js';
import { drawBoard } from './board.js';

@ApiTags('Matches')
@Controller('v1/matches')
export class PictureController {
  constructor(
    private readonly history: HistoryService,
    private readonly missions: MissionsService,
  ) {}

  @Get(':id/board.svg')
  @Operation({
    id: 'getMatchBoard',
    summary: 'Get a picture of a match, as the caller may see it',
    description: 'The table and each side with its ships. It holds no script, and loads nothing.',
    auth: 'optional',
    produces: 'image/svg+xml',
    etag: true,
    errors: { 404: 'There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).' },
  })
  async board(
    @IdParam('match') id: string,
    @Query() { inviteCode, version }: MatchQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
    @OptionalCaller() caller?: Identity,
  ): Promise<string> {
    const match = await this.history.view(id, { playerId: caller?.id, inviteCode }, version);
    const picture = drawBoard(match, this.missions.get(match.mission));
    reply
      .type('image/svg+xml; charset=utf-8')
      .header('content-security-policy', "default-src 'none'")
      // A player's picture shows their dials, so no shared cache may keep it.
      .header('cache-control', 'private, no-cache');
    return picture;
  }
}
