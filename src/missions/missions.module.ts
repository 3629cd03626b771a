import { Module } from '@nestjs/common';
import { MissionShelf } from './mission-shelf.js';
import { MissionsController } from './missions.controller.js';
import { MissionsService } from './missions.service.js';
import { ScenariosController } from './scenarios.controller.js';
import { UploadsService } from './uploads.service.js';

@Module({
  controllers: [MissionsController, ScenariosController],
  providers: [MissionShelf, MissionsService, UploadsService],
  exports: [MissionShelf],
})
export class MissionsModule {}
