import { Injectable } from '@nestjs/common';
import { Database, type Identity, inSlices, type KeyedRequest, Queues } from '../../platform/index.js';
import { MatchLimits } from '../limits.js';
import { assertHost, assertVisible, isInvited, seatsHeld } from '../model/access.js';
import * as changes from '../model/changes.js';
import type { Update } from '../model/match-version.js';
import { type OrderBook, playUnaided, withOrders } from '../model/orders.js';
import { illegalSeats } from '../model/refusal.js';
import { ordersFrom } from '../orders/orders.dto.js';
import { type Decide, type Intent, type Opening, Pipeline } from '../pipeline.js';
import { OrderStore } from '../storage/order-store.js';
import type { Match } from '../view/matches.responses.js';
import { matchView } from '../view/views.js';
import { forkFrom, Forks } from './forks.js';
import type { CreateMatchRequest, ForkRequest, JoinRequest } from './lobby.dto.js';
import { Seating } from './seating.js';

/** The standing orders that a new match's host gives, if any. */
function ordersAtCreation(host: Identity, { seats }: CreateMatchRequest): OrderBook | undefined {
  let book: OrderBook = {};
  for (const [seat, { controller, orders }] of seats.entries()) {
    if (orders && controller !== 'me') throw illegalSeats(`Seat ${seat} is not yours, so it takes no orders.`);
    book = withOrders(book, seat, host.id, ordersFrom(orders));
  }
  return Object.keys(book).length > 0 ? book : undefined;
}

/** What players do to a match outside of play. */
@Injectable()
export class LobbyService {
  /** A player's joins that count against a quota, one at a time. */
  private readonly countedJoins = new Queues();

  constructor(
    private readonly database: Database,
    private readonly orders: OrderStore,
    private readonly pipeline: Pipeline,
    private readonly seating: Seating,
    private readonly forks: Forks,
    private readonly limits: MatchLimits,
  ) {}

  async create(caller: Identity, request: CreateMatchRequest, key?: KeyedRequest): Promise<Match> {
    this.limits.creations.count(caller.id);
    return this.host(key, async (now) => ({
      lobby: await this.seating.lobbyFor(caller, request, now),
      orders: ordersAtCreation(caller, request),
    }));
  }

  async fork(caller: Identity, id: string, request: ForkRequest, key?: KeyedRequest): Promise<Match> {
    this.limits.creations.count(caller.id);
    const origin = await this.forks.originOf(caller, id, request);
    return this.host(key, (now) => Promise.resolve(forkFrom(origin, caller, request, now)));
  }

  async join(caller: Identity, id: string, request: JoinRequest, key?: string): Promise<Match> {
    this.limits.moves.count(caller.id);
    const { inviteCode, ...choice } = request;
    const intent = { type: 'join', playerId: caller.id, request: choice, key } as const;
    const orders = ordersFrom(request.orders);
    const isCounted = playUnaided(orders);
    const join = (): Promise<Update> =>
      this.pipeline.change(id, intent, async (match, now) => {
        // Someone who was invited and comes late is told so.
        if (!isInvited(match.lobby, inviteCode)) assertVisible(match, { playerId: caller.id });
        const { seat, taken } = await this.seating.seatFor(match.lobby, caller, request);
        if (isCounted) await this.limits.assertRoomForBot(caller.id, this.database, id);
        const change = await inSlices(changes.join(match, seat, taken, now, await this.forks.positionOf(match.lobby)));
        const before = await this.orders.read(id);
        return { ...change, orders: { before, after: withOrders(before, seat, caller.id, orders) } };
      });
    const joined = await (isCounted ? this.countedJoins.run(caller.id, join) : join());
    return matchView(joined.match, caller.id);
  }

  async cancel(caller: Identity, id: string): Promise<void> {
    this.limits.moves.count(caller.id);
    await this.pipeline.change(id, { type: 'cancel', playerId: caller.id, request: {} }, (match, now) => {
      assertHost(match, caller.id);
      return changes.cancel(match, now, 'host');
    });
  }

  async decline(caller: Identity, id: string): Promise<Match> {
    return this.changeAs(caller, id, 'decline', (match, now) => changes.decline(match, caller.id, now));
  }

  async leave(caller: Identity, id: string): Promise<Match> {
    this.limits.departures.count(`${id} ${caller.id}`);
    return this.changeAs(caller, id, 'leave', (match) => {
      seatsHeld(match, caller.id);
      return changes.leave(match, caller.id);
    });
  }

  async publish(caller: Identity, id: string): Promise<Match> {
    return this.changeAs(caller, id, 'publish', (match) => changes.publish(match, caller.id));
  }

  private async changeAs({ id: playerId }: Identity, id: string, type: Intent['type'], decide: Decide): Promise<Match> {
    this.limits.moves.count(playerId);
    const { match } = await this.pipeline.change(id, { type, playerId, request: {} }, (current, now) => {
      assertVisible(current, { playerId });
      return decide(current, now);
    });
    return matchView(match, playerId);
  }

  private host(key: KeyedRequest | undefined, open: (now: string) => Promise<Opening>): Promise<Match> {
    return this.pipeline.create(
      key,
      open,
      (lobby, orders, transaction) => this.limits.assertRoomFor(lobby, orders, transaction),
      (match) => matchView(match, match.lobby.hostId),
    );
  }
}
