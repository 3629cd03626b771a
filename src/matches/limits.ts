import { Injectable } from '@nestjs/common';
import { type Quota, type RateCounter, RateLimits, type Transaction } from '../platform/index.js';
import { lockPlayer } from '../players/players.service.js';
import { absentFrom, type OrderBook } from './model/orders.js';
import type { Lobby } from './model/record.js';
import { hasOpenSeat, inviteesOf, playsItself } from './model/seats.js';
import { tag } from './storage/lookups.js';

/** Bounds how fast one player acts, and what they can leave waiting in the lobby or running on the server's time. */
@Injectable()
export class MatchLimits {
  readonly creations: RateCounter;
  readonly moves: RateCounter;
  readonly orders: RateCounter;
  readonly dialChanges: RateCounter;
  readonly departures: RateCounter;
  readonly takebacks: RateCounter;
  readonly followedBytes: Quota;
  private readonly challenges: RateCounter;
  private readonly challengesByHost: Quota;
  private readonly challengesInAll: Quota;
  private readonly unfinished: Quota;
  private readonly open: Quota;
  private readonly bots: Quota;

  constructor(limits: RateLimits) {
    this.creations = limits.counter({ what: 'new matches from one player', limit: 300, seconds: 60 });
    this.moves = limits.counter({ what: 'commands from one player', limit: 12_000, seconds: 60 });
    this.orders = limits.counter({ what: 'changes of orders from one player', limit: 600, seconds: 60 });
    this.dialChanges = limits.counter({ what: 'changes of dial in one round', limit: 100, seconds: 3600 });
    this.departures = limits.counter({ what: 'departures from one match', limit: 20, seconds: 3600 });
    this.takebacks = limits.counter({ what: 'requests for a take-back in one match', limit: 30, seconds: 3600 });
    this.challenges = limits.counter({ what: 'challenges to one player', limit: 40, seconds: 3600 });
    this.challengesByHost = limits.quota(
      'too-many-challenges',
      20,
      'open challenges from one host to one player. Cancel one',
    );
    this.challengesInAll = limits.quota(
      'too-many-challenges',
      200,
      'open challenges to one player. Let them answer some',
    );
    this.followedBytes = limits.quota(
      'too-many-subscriptions',
      16_000_000,
      'bytes of matches followed from one address. Unsubscribe',
    );
    this.unfinished = limits.quota(
      'too-many-matches',
      1_000,
      'unfinished matches from one host. Finish or concede one',
    );
    this.open = limits.quota('too-many-open-matches', 100, 'open matches from one host. Cancel one');
    this.bots = limits.quota(
      'too-many-bot-matches',
      25,
      'unfinished matches from one player with a bot, a short clock or orders that set their dials. Let one end',
    );
  }

  /**
   * Orders that play unaided count against whoever gave them. Against the host, they would use up another player's quota,
   * and its refusal would give them away. `besides` is a match that may be counted already.
   */
  async assertRoomForBot(playerId: string, transaction: Transaction, besides?: string): Promise<void> {
    const [status, select] = [{ in: ['open', 'active'] }, { id: true }];
    const tagged = (kind: 'absent' | 'player'): object => ({ tags: { some: { tag: tag(kind, playerId) } } });
    const hosted = await transaction.match.findMany({ where: { status, hostId: playerId, hasBot: true }, select });
    const left = await transaction.match.findMany({
      where: { status, AND: [tagged('absent'), tagged('player')] },
      select,
    });
    this.bots.assertRoom(new Set([...hosted, ...left].map(({ id }) => id).filter((id) => id !== besides)).size);
  }

  async assertRoomFor(lobby: Lobby, orders: OrderBook, transaction: Transaction): Promise<void> {
    const { hostId } = lobby;
    await lockPlayer(hostId, transaction);
    const unfinished = { hostId, status: { in: ['open', 'active'] } };
    this.unfinished.assertRoom(await transaction.match.count({ where: unfinished }));
    if (hasOpenSeat(lobby)) {
      this.open.assertRoom(await transaction.match.count({ where: { hostId, status: 'open' } }));
    }
    if (playsItself(lobby) || absentFrom(orders).length > 0) await this.assertRoomForBot(hostId, transaction);
    for (const id of inviteesOf(lobby)) {
      const invited = { tag: tag('invited', id) };
      this.challengesByHost.assertRoom(await transaction.matchTag.count({ where: { ...invited, match: { hostId } } }));
      this.challengesInAll.assertRoom(await transaction.matchTag.count({ where: invited }));
      // Cancelling makes room, and would let a host fill the player's feed.
      this.challenges.count(`${hostId} ${id}`);
    }
  }
}
