import { Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Caller, type Identity, IdParam, Operation } from '../platform/index.js';
import type { SharedSquad, Squad } from './squads.responses.js';
import { SquadsService } from './squads.service.js';

@ApiTags('Squads')
@Controller('v1')
export class SharingController {
  constructor(private readonly squads: SquadsService) {}

  @Put('squads/:id/share')
  @Operation({
    id: 'shareSquad',
    summary: 'Make one of your squads readable by link',
    description: 'The answer has its `shareCode`. A squad that is shared already keeps the one that it has.',
    auth: 'required',
    errors: [404],
  })
  share(@Caller() caller: Identity, @IdParam('squad') id: string): Promise<Squad> {
    return this.squads.share(caller.id, id);
  }

  @Delete('squads/:id/share')
  @Operation({
    id: 'unshareSquad',
    summary: "End a squad's link for good",
    auth: 'required',
    status: 204,
    errors: [404],
  })
  unshare(@Caller() caller: Identity, @IdParam('squad') id: string): Promise<void> {
    return this.squads.unshare(caller.id, id);
  }

  @Get('shared-squads/:code')
  @ApiParam({ name: 'code', description: "A squad's `shareCode`.", example: 'q3Jx0mB7cT1uVw9yZa5KfA' })
  @Operation({ id: 'getSharedSquad', summary: 'Get a squad that its owner has shared', auth: 'none', errors: [404] })
  get(@Param('code') code: string): Promise<SharedSquad> {
    return this.squads.shared(code);
  }
}
