import { Module, type DynamicModule } from '@nestjs/common';
import { Referee } from './engine/index.js';
import { MatchesModule } from './matches/matches.module.js';
import { MissionsModule } from './missions/missions.module.js';
import { type Platform, PlatformModule } from './platform/platform.module.js';
import { PlayersModule } from './players/players.module.js';
import { RulesModule } from './rules/rules.module.js';
import { SquadsModule } from './squads/squads.module.js';

@Module({
  imports: [PlayersModule, RulesModule, SquadsModule, MissionsModule, MatchesModule],
})
export class AppModule {
  static register(platform: Platform, referee: Referee): DynamicModule {
    return {
      module: AppModule,
      global: true,
      imports: [PlatformModule.register(platform)],
      providers: [{ provide: Referee, useValue: referee }],
      exports: [Referee],
    };
  }
}
