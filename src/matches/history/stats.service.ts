import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/index.js';
import { MissionsService } from '../../missions/missions.service.js';
import { PlayersService } from '../../players/players.service.js';
import type { Visitor } from '../model/access.js';
import { figuresOf } from './figures.js';
import { HistoryService } from './history.service.js';
import type { MatchStats, MissionStats, PlayedBy, PlayerStats, Tally } from './stats.responses.js';

const COLUMNS: Record<string, keyof Tally> = { win: 'wins', loss: 'losses', draw: 'draws' };

const blank = (): Tally => ({ wins: 0, losses: 0, draws: 0 });

@Injectable()
export class StatsService {
  constructor(
    private readonly database: Database,
    private readonly players: PlayersService,
    private readonly missions: MissionsService,
    private readonly history: HistoryService,
  ) {}

  async ofPlayer(playerId: string): Promise<PlayerStats> {
    await this.players.get(playerId);
    const groups = await this.database.matchOutcome.groupBy({
      by: ['mission', 'faction', 'outcome'],
      where: { playerId, counted: true },
      orderBy: [{ mission: 'asc' }, { faction: 'asc' }],
      _count: true,
    });
    const stats: PlayerStats = { playerId, ...blank(), byMission: {}, byFaction: {} };
    for (const { mission, faction, outcome, _count: count } of groups) {
      const tallies = [stats, (stats.byMission[mission] ??= blank()), (stats.byFaction[faction] ??= blank())];
      for (const tally of tallies) tally[COLUMNS[outcome] ?? 'draws'] += count;
    }
    return stats;
  }

  async ofMatch(matchId: string, visitor: Visitor, wanted: number | undefined): Promise<MatchStats> {
    const match = await this.history.at(await this.history.visit(matchId, visitor), wanted);
    const { ships } = match.gameFor([]);
    const { counts, lobby, state } = match.record;
    // Unlike the view's, these include pieces that fight, also once they are gone.
    const shipsOf = (side: string): string[] =>
      (state?.ships ?? []).filter((one) => one.side === side).map(({ id }) => id);
    const sides = new Set(lobby.seats.map(({ side }) => side));
    return {
      matchId,
      version: match.version,
      sides: [...sides].map((side) => ({ side, ...figuresOf(counts, shipsOf(side)) })),
      ships: ships.map(({ id, side, name }) => ({ ship: id, side, name, ...figuresOf(counts, [id]) })),
    };
  }

  async ofMission(id: string, playedBy: PlayedBy | undefined): Promise<MissionStats> {
    const { id: mission, sides } = this.missions.get(id);
    const groups = await this.database.sideOutcome.groupBy({
      by: ['side', 'outcome'],
      where: { mission, playedBy },
      _count: true,
    });
    const records = sides.map(({ id: side }) => {
      const tally = blank();
      for (const group of groups) if (group.side === side) tally[COLUMNS[group.outcome] ?? 'draws'] += group._count;
      return { side, ...tally };
    });
    const matches = Math.max(...records.map(({ wins, losses, draws }) => wins + losses + draws));
    const rated = records.map((record) => ({ ...record, winRate: matches > 0 ? record.wins / matches : null }));
    return { mission, matches, sides: rated };
  }
}
