import { Injectable } from '@nestjs/common';
import { Clock, Database } from '../../platform/index.js';
import { MissionShelf } from '../../missions/mission-shelf.js';
import { PlayersService } from '../../players/players.service.js';
import type { Visitor } from '../model/access.js';
import { intervalOf } from './card-tallies.js';
import { figuresOf } from './figures.js';
import type { CardStatsQuery } from './history.dto.js';
import { HistoryService } from './history.service.js';
import { Indexer } from './indexer.js';
import { periodsBetween } from './periods.js';
import type { CardStats, MatchStats, MissionStats, PlayedBy, PlayerStats, Tally } from './stats.responses.js';

const COLUMNS: Record<string, keyof Tally> = { win: 'wins', loss: 'losses', draw: 'draws' };

const blank = (): Tally => ({ wins: 0, losses: 0, draws: 0 });

@Injectable()
export class StatsService {
  constructor(
    private readonly database: Database,
    private readonly players: PlayersService,
    private readonly missions: MissionShelf,
    private readonly history: HistoryService,
    private readonly indexer: Indexer,
    private readonly clock: Clock,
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

  /** The most played first. */
  async ofCards({ kind, mission, faction, playedBy, from, to }: CardStatsQuery): Promise<CardStats[]> {
    await this.indexer.catchUp();
    const groups = await this.database.cardTally.groupBy({
      by: ['card'],
      where: {
        kind,
        period: { in: periodsBetween(from, to, this.clock.now()) },
        mission: mission?.toLowerCase(),
        faction,
        playedBy,
      },
      _sum: { games: true, wins: true, draws: true },
      orderBy: [{ _sum: { games: 'desc' } }, { card: 'asc' }],
    });
    return groups.map(({ card, _sum: sum }) => {
      const [games, wins, draws] = [sum.games ?? 0, sum.wins ?? 0, sum.draws ?? 0];
      const [xws = '', ship, own] = card.split('/').reverse();
      const tally = { games, wins, losses: games - wins - draws, draws };
      return { kind, xws, ship, faction: own, ...tally, winRate: wins / games, interval: intervalOf(wins, games) };
    });
  }

  async ofMission(id: string, playedBy: PlayedBy | undefined): Promise<MissionStats> {
    const { id: mission, sides } = (await this.missions.get(id)).mission;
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
