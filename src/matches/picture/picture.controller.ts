import { Controller, Get, Ip, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MissionShelf } from '../../missions/mission-shelf.js';
import { type Identity, IdParam, Operation, OptionalCaller } from '../../platform/index.js';
import { MatchQuery } from '../history/history.dto.js';
import { HistoryService } from '../history/history.service.js';
import { drawBoard } from './board.js';
import { Painter } from './painter.js';

const UNSEEN = 'There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).';
// A player's picture shows their dials, so no shared cache may keep it.
const HEADERS = { 'content-security-policy': "default-src 'none'", 'cache-control': 'private, no-cache' };

@ApiTags('Matches')
@Controller('v1/matches')
export class PictureController {
  constructor(
    private readonly history: HistoryService,
    private readonly missions: MissionShelf,
    private readonly painter: Painter,
  ) {}

  @Get(':id/board.svg')
  @Operation({
    id: 'getMatchBoard',
    summary: 'Get a picture of a match, as the caller may see it',
    description: 'The table and each side with its ships. It holds no script, and loads nothing.',
    auth: 'optional',
    produces: 'image/svg+xml',
    etag: true,
    errors: { 404: UNSEEN },
  })
  async board(
    @IdParam('match') id: string,
    @Query() query: MatchQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
    @OptionalCaller() caller?: Identity,
  ): Promise<string> {
    const svg = await this.draw(id, query, caller);
    reply.type('image/svg+xml; charset=utf-8').headers(HEADERS);
    return svg;
  }

  @Get(':id/board.png')
  @Operation({
    id: 'getMatchBoardPng',
    summary: 'Get the same picture as a PNG',
    description: 'For chat apps and other places that show no SVG. Its longer side is at most 2,000 pixels.',
    auth: 'optional',
    produces: 'image/png',
    etag: true,
    errors: {
      404: UNSEEN,
      422: 'It takes too long to paint (`picture-too-complex`).',
      429: 'Too many pictures are waiting to be painted (`too-many-pictures`).',
    },
  })
  async boardPng(
    @IdParam('match') id: string,
    @Query() query: MatchQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Ip() address: string,
    @OptionalCaller() caller?: Identity,
  ): Promise<Buffer> {
    const png = await this.painter.paint(await this.draw(id, query, caller), address);
    reply.type('image/png').headers(HEADERS);
    return png;
  }

  private async draw(id: string, { inviteCode, version }: MatchQuery, caller?: Identity): Promise<string> {
    const match = await this.history.view(id, { playerId: caller?.id, inviteCode }, version);
    return drawBoard(match, (await this.missions.get(match.mission)).view);
  }
}
