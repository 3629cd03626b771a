import { Body, Controller, Delete, Get, Header, Headers, Post, Put, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { exportSquad } from '../engine/index.js';
import {
  Caller,
  IdempotencyKey,
  type Identity,
  IdParam,
  type KeyedRequest,
  Operation,
  type Page,
  wholePage,
} from '../platform/index.js';
import { PLAIN_TEXT, TAKES_XWS } from './operations.js';
import { ExportQuery, SaveQuery, SquadListQuery } from './squads.dto.js';
import type { SavedSquad, Squad, XwsSquad } from './squads.responses.js';
import { etagOf, SquadsService } from './squads.service.js';

const ETAG = { ETag: "The squad's revision, for If-Match." };
const STALE = { 404: '', 412: 'The squad has changed since the revision in If-Match (`stale-squad`).' };

const SAVES_XWS = {
  ...TAKES_XWS,
  auth: 'required',
  errors: {
    ...TAKES_XWS.errors,
    422: 'A squad is illegal and `draft` is not set (`illegal-squad`).',
    429: 'The caller has saved too many (`too-many-squads`).',
  },
  problems: { ...TAKES_XWS.problems, 422: 'IllegalSquadProblem' },
} as const;

const IfMatch = ApiHeader({
  name: 'if-match',
  required: false,
  description: 'The ETag last seen. The request is refused if the squad has changed since.',
});

function tagged<T extends Squad>(reply: FastifyReply, squad: T): T {
  reply.header('etag', etagOf(squad));
  return squad;
}

/** Only letters and digits of the name, so that it is safe in a header and on any file system. */
function attachment({ name = '' }: XwsSquad): string {
  const words = Array.from(name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'squad');
  const file = `${words.slice(0, 60).join('')}.json`;
  const plain = /^[\w.-]+$/.test(file) ? file : 'squad.json';
  return `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(file)}`;
}

@ApiTags('Squads')
@Controller('v1/squads')
export class SquadsController {
  constructor(private readonly squads: SquadsService) {}

  @Post()
  @Operation({
    ...SAVES_XWS,
    id: 'createSquad',
    summary: 'Save a squad',
    status: 201,
    headers: { ...ETAG, Location: "The squad's path." },
  })
  async create(
    @Caller() caller: Identity,
    @Body() document: unknown,
    @Query() query: SaveQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<SavedSquad> {
    const squad = await this.squads.create(caller.id, document, query, key);
    return tagged(reply.header('location', `/v1/squads/${squad.id}`), squad);
  }

  @Post('import')
  @Operation({
    ...SAVES_XWS,
    id: 'importSquads',
    summary: 'Save every squad of an XWS container',
    description: 'All are saved or none. A bare list of squads, or a single squad, is read too.',
    body: 'XwsContainer',
    status: 201,
  })
  async import(
    @Caller() caller: Identity,
    @Body() document: unknown,
    @Query() query: SaveQuery,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Page<SavedSquad>> {
    return wholePage(await this.squads.import(caller.id, document, query, key));
  }

  @Get()
  @Operation({ id: 'listSquads', summary: 'List your squads, newest first', auth: 'required' })
  list(@Caller() caller: Identity, @Query() query: SquadListQuery): Promise<Page<Squad>> {
    return this.squads.list(caller.id, query);
  }

  @Get(':id')
  @Operation({ id: 'getSquad', summary: 'Get one of your squads', auth: 'required', headers: ETAG, errors: [404] })
  async get(
    @Caller() caller: Identity,
    @IdParam('squad') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Squad> {
    return tagged(reply, await this.squads.get(caller.id, id));
  }

  @Put(':id')
  @IfMatch
  @Operation({
    ...SAVES_XWS,
    id: 'replaceSquad',
    summary: 'Replace one of your squads',
    description: 'The format and the point limit are replaced too, by those of this request.',
    headers: ETAG,
    errors: { ...SAVES_XWS.errors, ...STALE },
  })
  async replace(
    @Caller() caller: Identity,
    @IdParam('squad') id: string,
    @Body() document: unknown,
    @Query() query: SaveQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('if-match') ifMatch?: string,
  ): Promise<SavedSquad> {
    return tagged(reply, await this.squads.replace(caller.id, id, document, query, ifMatch));
  }

  @Delete(':id')
  @IfMatch
  @Operation({
    id: 'deleteSquad',
    summary: 'Delete one of your squads',
    description: 'Matches keep their own copies.',
    auth: 'required',
    status: 204,
    errors: STALE,
  })
  delete(
    @Caller() caller: Identity,
    @IdParam('squad') id: string,
    @Headers('if-match') ifMatch?: string,
  ): Promise<void> {
    return this.squads.delete(caller.id, id, ifMatch);
  }

  @Get(':id/xws')
  @Operation({
    id: 'exportSquad',
    summary: 'Download a squad as a file for other squad builders',
    description: 'Obstacles are left out unless there are three, as XWS requires.',
    auth: 'required',
    headers: { 'Content-Disposition': 'A file name made from the name of the squad.' },
    errors: [404],
  })
  async export(
    @Caller() caller: Identity,
    @IdParam('squad') id: string,
    @Query() { strict }: ExportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<XwsSquad> {
    const xws = await this.squads.xwsOf(caller.id, id);
    reply.header('content-disposition', attachment(xws));
    return exportSquad(xws, strict);
  }

  @Get(':id/text')
  @Header('content-type', PLAIN_TEXT)
  @Operation({
    id: 'printSavedSquad',
    summary: 'Write out one of your squads for printing',
    auth: 'required',
    produces: 'text/plain',
    errors: [404],
  })
  print(@Caller() caller: Identity, @IdParam('squad') id: string): Promise<string> {
    return this.squads.print(caller.id, id);
  }
}
