import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiParam, ApiQuery, ApiTags } from '@nestjs/swagger';
import { type Identity, Operation, OptionalCaller, type Page, validated, wholePage } from '../platform/index.js';
import { playerIn } from './fields.js';
import { MissionsQuery, ValidateForceRequest } from './missions.dto.js';
import type { ForceVerdict, MissionView } from './missions.responses.js';
import { MissionsService } from './missions.service.js';
import { UploadsService } from './uploads.service.js';

export const MissionId = ApiParam({ name: 'id', description: "The mission's id.", example: 'dogfight' });

@ApiTags('Missions')
@Controller('v1/missions')
export class MissionsController {
  constructor(
    private readonly missions: MissionsService,
    private readonly uploads: UploadsService,
  ) {}

  @Get()
  @ApiQuery({ type: MissionsQuery })
  @Operation({
    id: 'listMissions',
    summary: 'List the missions',
    description: 'All those that are built in or, with `author`, a page of uploads, newest first.',
    auth: 'optional',
    etag: true,
  })
  async list(@Query() given: object, @OptionalCaller() caller?: Identity): Promise<Page<MissionView>> {
    // The built-in list has always come whole, whatever else the query holds.
    if (!('author' in given)) return wholePage(this.missions.list());
    const query = validated(MissionsQuery, { ...given }, 'query');
    return this.uploads.list(playerIn(query.author ?? '', caller?.id), query);
  }

  @Get(':id')
  @MissionId
  @Operation({
    id: 'getMission',
    summary: 'Get a mission',
    description: 'Its rules, objectives, options and zones, and what each side may bring.',
    auth: 'none',
    etag: true,
  })
  get(@Param('id') id: string): Promise<MissionView> {
    return this.missions.get(id);
  }

  @Post(':id/sides/:side/validate')
  @MissionId
  @ApiParam({ name: 'side', description: "One of the mission's sides.", example: 'red' })
  @Operation({
    id: 'validateForce',
    summary: "Judge a side's force",
    description: 'Answers 200 for any readable force, legal or not, with every fault.',
    auth: 'none',
    errors: { 422: 'There is no such variant (`illegal-force`), or an option is wrong (`illegal-option`).' },
    problems: { 400: 'UnreadableSquadProblem' },
  })
  validate(
    @Param('id') id: string,
    @Param('side') side: string,
    @Body() force: ValidateForceRequest,
  ): Promise<ForceVerdict> {
    return this.missions.validate(id, side, force);
  }
}
