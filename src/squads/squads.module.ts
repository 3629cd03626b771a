import { Module } from '@nestjs/common';
import { BuildingController } from './building.controller.js';
import { CollectionController } from './collection.controller.js';
import { CollectionsService } from './collections.service.js';
import { SharingController } from './sharing.controller.js';
import { SquadsController } from './squads.controller.js';
import { SquadsService } from './squads.service.js';

@Module({
  controllers: [BuildingController, SquadsController, SharingController, CollectionController],
  providers: [SquadsService, CollectionsService],
  exports: [SquadsService],
})
export class SquadsModule {}
