import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MissionId } from '../../missions/missions.controller.js';
import {
  Caller,
  type Identity,
  IdParam,
  Operation,
  OptionalCaller,
  type Page,
  wholePage,
} from '../../platform/index.js';
import { CardStatsQuery, MatchQuery, MissionStatsQuery } from './history.dto.js';
import type { CardStats, MatchStats, MissionStats, PlayerStats } from './stats.responses.js';
import { StatsService } from './stats.service.js';

@ApiTags('Statistics')
@Controller('v1')
export class StatsController {
  constructor(private readonly stats: StatsService) {}

  @Get('players/me/stats')
  @Operation({ id: 'getMyStats', summary: 'Get your own record', auth: 'required' })
  mine(@Caller() caller: Identity): Promise<PlayerStats> {
    return this.stats.ofPlayer(caller.id);
  }

  @Get('players/:id/stats')
  @Operation({ id: 'getPlayerStats', summary: "Get a player's record", auth: 'none' })
  ofPlayer(@IdParam('player') id: string): Promise<PlayerStats> {
    return this.stats.ofPlayer(id);
  }

  @Get('matches/:id/stats')
  @Operation({
    id: 'getMatchStats',
    summary: "Get a match's attacks, damage and dice",
    auth: 'optional',
    errors: { 404: 'There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).' },
  })
  ofMatch(
    @IdParam('match') id: string,
    @Query() { inviteCode, version }: MatchQuery,
    @OptionalCaller() caller?: Identity,
  ): Promise<MatchStats> {
    return this.stats.ofMatch(id, { playerId: caller?.id, inviteCode }, version);
  }

  @Get('stats/cards')
  @Operation({ id: 'getCardStats', summary: 'Get the win rates of pilots, upgrades or ships', auth: 'none' })
  async ofCards(@Query() query: CardStatsQuery): Promise<Page<CardStats>> {
    return wholePage(await this.stats.ofCards(query));
  }

  @Get('missions/:id/stats')
  @MissionId
  @Operation({ id: 'getMissionStats', summary: "Get the win rates of a mission's sides", auth: 'none' })
  ofMission(@Param('id') id: string, @Query() { playedBy }: MissionStatsQuery): Promise<MissionStats> {
    return this.stats.ofMission(id, playedBy);
  }
}
