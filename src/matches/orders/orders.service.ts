import { Injectable } from '@nestjs/common';
import { ordersIn } from '../../engine/index.js';
import { Database, type Identity } from '../../platform/index.js';
import { lockPlayer } from '../../players/players.service.js';
import { MatchLimits } from '../limits.js';
import { seatsHeld } from '../model/access.js';
import type { MatchVersion } from '../model/match-version.js';
import { ordersOf, playUnaided, withOrders } from '../model/orders.js';
import { MatchRefusal } from '../model/refusal.js';
import { Scheduler } from '../scheduler/scheduler.js';
import { MatchStore } from '../storage/match-store.js';
import { OrderStore } from '../storage/order-store.js';
import { ordersFrom, type OrdersRequest } from './orders.dto.js';
import type { StandingOrders } from './orders.responses.js';

/** Reads and replaces a seat's standing orders, for its player alone. The scheduler carries them out. */
@Injectable()
export class OrdersService {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchStore,
    private readonly store: OrderStore,
    private readonly scheduler: Scheduler,
    private readonly limits: MatchLimits,
  ) {}

  async get(caller: Identity, id: string, seat: number): Promise<StandingOrders> {
    const match = await this.heldBy(caller, id, seat);
    return ordersOf(await this.store.read(id), match, seat) as StandingOrders;
  }

  /** `version` is the match's, which this leaves as it is. */
  async set(
    caller: Identity,
    id: string,
    seat: number,
    request: OrdersRequest,
  ): Promise<{ orders: StandingOrders; version: number }> {
    this.limits.orders.count(caller.id);
    const match = await this.heldBy(caller, id, seat);
    const { lobby, record, version } = match;
    if (lobby.finishedAt !== null) throw new MatchRefusal('match-over', `The match is ${lobby.status}.`);
    const orders = ordersIn(ordersFrom(request), record.state?.round ?? 0);
    await this.database.$transaction(async (transaction) => {
      await lockPlayer(caller.id, transaction);
      if (playUnaided(orders)) await this.limits.assertRoomForBot(caller.id, transaction, id);
      await this.store.rewrite(match, caller.id, (book) => withOrders(book, seat, caller.id, orders), transaction);
    });
    this.scheduler.wake(id, true);
    return { orders: orders as StandingOrders, version };
  }

  private async heldBy(caller: Identity, id: string, seat: number): Promise<MatchVersion> {
    const match = await this.matches.current(id);
    if (seatsHeld(match, caller.id).includes(seat)) return match;
    throw new MatchRefusal('not-your-seat', `You do not hold seat ${seat}.`);
  }
}
