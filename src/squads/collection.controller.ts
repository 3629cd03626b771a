import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller, type Identity, Operation } from '../platform/index.js';
import { CollectionRequest } from './collection.dto.js';
import { CollectionsService } from './collections.service.js';
import type { Collection } from './squads.responses.js';

@ApiTags('Squads')
@Controller('v1/players/me/collection')
export class CollectionController {
  constructor(private readonly collections: CollectionsService) {}

  @Get()
  @Operation({ id: 'getCollection', summary: 'Get the boxes, models and cards that you own', auth: 'required' })
  get(@Caller() caller: Identity): Promise<Collection> {
    return this.collections.get(caller.id);
  }

  @Put()
  @Operation({ id: 'replaceCollection', summary: 'Say what you own', auth: 'required' })
  replace(@Caller() caller: Identity, @Body() body: CollectionRequest): Promise<Collection> {
    return this.collections.replace(caller.id, body);
  }
}
