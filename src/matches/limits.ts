import { Injectable } from '@nestjs/common';
import { type Quota, type RateCounter, RateLimits, type Transaction } from '../platform/index.js';
import { lockPlayer } from '../players/players.service.js';
import type { Lobby } from './model/record.js';
import { hasBot, hasOpenSeat } from './model/seats.js';

/** Bounds how fast one player acts, and what they can leave waiting in the lobby or running on the server's time. */
@Injectable()
export class MatchLimits {
  readonly creations: RateCounter;
  readonly moves: RateCounter;
  private readonly open: Quota;
  private readonly bots: Quota;

  constructor(limits: RateLimits) {
    this.creations = limits.counter({ what: 'new matches from one player', limit: 300, seconds: 60 });
    this.moves = limits.counter({ what: 'commands from one player', limit: 12_000, seconds: 60 });
    this.open = limits.quota('too-many-open-matches', 100, 'open matches from one host. Cancel one');
    this.bots = limits.quota('too-many-bot-matches', 25, 'unfinished bot matches from one host. Let one end');
  }

  async assertRoomFor(lobby: Lobby, transaction: Transaction): Promise<void> {
    const { hostId } = lobby;
    if (!hasOpenSeat(lobby) && !hasBot(lobby)) return;
    await lockPlayer(hostId, transaction);
    if (hasOpenSeat(lobby)) {
      this.open.assertRoom(await transaction.match.count({ where: { hostId, status: 'open' } }));
    }
    if (hasBot(lobby)) {
      const where = { hostId, hasBot: true, status: { in: ['open', 'active'] } };
      this.bots.assertRoom(await transaction.match.count({ where }));
    }
  }
}
