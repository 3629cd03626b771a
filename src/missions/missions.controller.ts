import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Operation, type Page, wholePage } from '../platform/index.js';
import { ValidateForceRequest } from './missions.dto.js';
import type { ForceVerdict, MissionView } from './missions.responses.js';
import { MissionsService } from './missions.service.js';

export const MissionId = ApiParam({ name: 'id', description: "The mission's id.", example: 'dogfight' });

@ApiTags('Missions')
@Controller('v1/missions')
export class MissionsController {
  constructor(private readonly missions: MissionsService) {}

  @Get()
  @Operation({ id: 'listMissions', summary: 'List the missions', auth: 'none', etag: true })
  list(): Page<MissionView> {
    return wholePage(this.missions.list());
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
  get(@Param('id') id: string): MissionView {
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
  validate(@Param('id') id: string, @Param('side') side: string, @Body() force: ValidateForceRequest): ForceVerdict {
    return this.missions.validate(id, side, force);
  }
}
