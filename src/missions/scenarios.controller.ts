import { Body, Controller, Delete, Get, Param, Post, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { SCENARIO_SCHEMA } from '../engine/index.js';
import {
  Caller,
  IdempotencyKey,
  type Identity,
  IdParam,
  type KeyedRequest,
  LimitByAddress,
  Operation,
} from '../platform/index.js';
import type { MissionView, ScenarioDocument, ScenarioSchema, ScenarioVerdict } from './missions.responses.js';
import { MissionsService } from './missions.service.js';
import { UploadsService } from './uploads.service.js';

@ApiTags('Missions')
@Controller('v1/missions')
export class ScenariosController {
  constructor(
    private readonly missions: MissionsService,
    private readonly uploads: UploadsService,
  ) {}

  @Get('schema')
  @Operation({
    id: 'getScenarioSchema',
    summary: 'Get the JSON Schema of a scenario',
    description: "Name this address as a document's `$schema`, and an editor completes and explains its keys.",
    auth: 'none',
    etag: true,
  })
  schema(): ScenarioSchema {
    return SCENARIO_SCHEMA as ScenarioSchema;
  }

  @Post('validate')
  @LimitByAddress({ what: 'scenarios to validate from one address', limit: 600, seconds: 60 })
  @Operation({
    id: 'validateScenario',
    summary: 'Judge a scenario',
    description: 'Answers 200 for any JSON that has no key twice, with every fault. Nothing is stored.',
    auth: 'none',
    body: 'ScenarioDocument',
    uniqueKeys: true,
    errors: [429],
  })
  validate(@Body() document: unknown): Promise<ScenarioVerdict> {
    return this.uploads.validate(document);
  }

  @Post()
  @Operation({
    id: 'uploadScenario',
    summary: 'Upload a scenario',
    description:
      'Anyone may then play it, by its `id`. An upload never changes: an edit is a new one, whose document names the one that it `replaces`.',
    auth: 'required',
    body: 'ScenarioDocument',
    uniqueKeys: true,
    status: 201,
    headers: { Location: "The mission's path." },
    errors: {
      422: 'The document has faults (`illegal-scenario`).',
      429: 'The caller has uploaded too many (`too-many-scenarios`), or too fast.',
    },
    problems: { 422: 'IllegalScenarioProblem' },
  })
  async upload(
    @Caller() caller: Identity,
    @Body() document: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<MissionView> {
    const mission = await this.uploads.create(caller, document, key);
    reply.header('location', `/v1/missions/${mission.id}`);
    return mission;
  }

  @Get(':id/document')
  @ApiParam({ name: 'id', description: "The mission's id.", example: 'political-escort' })
  @Operation({
    id: 'getScenarioDocument',
    summary: 'Get the document of a mission',
    description: 'For an upload, or a built-in mission that `hasDocument`.',
    auth: 'none',
    etag: true,
  })
  document(@Param('id') id: string): Promise<ScenarioDocument> {
    return this.missions.documentOf(id);
  }

  @Delete(':id')
  @Operation({
    id: 'withdrawScenario',
    summary: 'Withdraw one of your scenarios',
    description:
      'It leaves your list and your quota, and no longer bears your name. Its id and its matches go on working.',
    auth: 'required',
    status: 204,
  })
  withdraw(@Caller() caller: Identity, @IdParam('upload') id: string): Promise<void> {
    return this.uploads.withdraw(caller.id, id);
  }
}
