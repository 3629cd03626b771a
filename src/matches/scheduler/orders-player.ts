import { Injectable } from '@nestjs/common';
import { type Command, nextOrdered } from '../../engine/index.js';
import { inSlices, nextTurn } from '../../platform/index.js';
import * as changes from '../model/changes.js';
import type { MatchVersion } from '../model/match-version.js';
import { type OrderBook, ordersOf, withoutPlan } from '../model/orders.js';
import { MatchRefusal } from '../model/refusal.js';
import { Pipeline } from '../pipeline.js';
import { OrderStore, textOf } from '../storage/order-store.js';
import { BotPlayer } from './bot-player.js';

/** Carries out standing orders with ordinary commands. A plan is used up in the commit of its command. */
@Injectable()
export class OrdersPlayer {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly store: OrderStore,
    private readonly bot: BotPlayer,
  ) {}

  /** Gives one answer, or says that the orders have none. */
  async move(match: MatchVersion): Promise<boolean> {
    const { game } = match;
    const book = await this.store.read(match.id);
    for (const seat of match.waitingFor) {
      await nextTurn();
      const ordered = game && (await inSlices(nextOrdered(game, seat, ordersOf(book, match, seat))));
      if (!ordered) continue;
      const send = (command: Command): Promise<void> =>
        this.send(match, seat, command, book, withoutPlan(book, seat, ordered.plan));
      await (ordered.command ? send(ordered.command) : this.bot.answer(match, seat, send, ordered.decision));
      return true;
    }
    await this.store.rest(match, book);
    return false;
  }

  private async send(
    { id }: MatchVersion,
    seat: number,
    command: Command,
    before: OrderBook,
    after: OrderBook,
  ): Promise<void> {
    let isRetry = false;
    await this.pipeline.change(id, { type: 'command', playerId: null, request: command }, async (match, now) => {
      if (isRetry && textOf(await this.store.read(id)) !== textOf(before))
        throw new MatchRefusal('not-overdue', 'The orders have changed.');
      isRetry = true;
      return { ...changes.command(match, command, [seat], now, 'orders'), orders: { before, after } };
    });
  }
}
