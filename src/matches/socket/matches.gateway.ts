import { UseFilters, UseGuards } from '@nestjs/common';
import {
  ConnectedSocket,
  MessageBody,
  type OnGatewayConnection,
  type OnGatewayDisconnect,
  SubscribeMessage,
  WebSocketGateway,
} from '@nestjs/websockets';
import type { IncomingMessage } from 'node:http';
import { Clock, type Identity, parseId, parseIdempotencyKey, Problem } from '../../platform/index.js';
import { OrdersService } from '../orders/orders.service.js';
import { PlayService } from '../play.service.js';
import { TakebacksService } from '../takebacks/takebacks.service.js';
import { UNREADABLE } from './adapter.js';
import {
  AuthenticateFrame,
  BatchFrame,
  CommandFrame,
  OrdersFrame,
  PingFrame,
  SubscribeFeedFrame,
  SubscribeFrame,
  TakebackFrame,
  UnsubscribeFeedFrame,
  UnsubscribeFrame,
} from './client-frames.js';
import { ErrorFrameFilter } from './error-frame.filter.js';
import { Feed } from './feed.js';
import { FeedReaders } from './feed-readers.js';
import { FrameLimitGuard } from './frame-limit.guard.js';
import { FrameScopeGuard } from './frame-scope.guard.js';
import { frame } from './server-frames.js';
import { Session } from './session.js';
import { Sessions } from './sessions.js';

/** The application's `DtoPipe` validates each frame's data, as it does a request's body. */
@WebSocketGateway({ path: '/v1/ws' })
@UseGuards(FrameLimitGuard, FrameScopeGuard)
@UseFilters(ErrorFrameFilter)
export class MatchesGateway implements OnGatewayConnection, OnGatewayDisconnect {
  constructor(
    private readonly orders: OrdersService,
    private readonly sessions: Sessions,
    private readonly feed: Feed,
    private readonly play: PlayService,
    private readonly takebacks: TakebacksService,
    private readonly readers: FeedReaders,
    private readonly clock: Clock,
  ) {}

  handleConnection(session: Session, handshake: IncomingMessage): void {
    this.sessions.add(session, handshake);
  }

  handleDisconnect(session: Session): void {
    this.sessions.remove(session);
    this.readers.unsubscribe(session);
  }

  @SubscribeMessage('authenticate')
  authenticate(@ConnectedSocket() session: Session, @MessageBody() { token }: AuthenticateFrame): Promise<void> {
    return this.sessions.authenticate(session, token);
  }

  @SubscribeMessage('subscribe')
  subscribe(@ConnectedSocket() session: Session, @MessageBody() request: SubscribeFrame): Promise<void> {
    return this.feed.subscribe(session, parseId('match', request.match), request);
  }

  @SubscribeMessage('unsubscribe')
  unsubscribe(@ConnectedSocket() session: Session, @MessageBody() { match }: UnsubscribeFrame): void {
    this.feed.unsubscribe(session, parseId('match', match));
  }

  @SubscribeMessage('batch')
  async batch(@ConnectedSocket() session: Session, @MessageBody() request: BatchFrame): Promise<void> {
    const key = parseIdempotencyKey(request.idempotencyKey);
    const { match } = await this.play.batch(callerAt(session), parseId('match', request.match), request.commands, key);
    session.send(frame('ack', { requestId: request.requestId, matchId: match.id, version: match.version }));
  }

  @SubscribeMessage('orders')
  async setOrders(@ConnectedSocket() session: Session, @MessageBody() request: OrdersFrame): Promise<void> {
    const matchId = parseId('match', request.match);
    const { version } = await this.orders.set(callerAt(session), matchId, request.seat, request.orders);
    session.send(frame('ack', { requestId: request.requestId, matchId, version }));
  }

  @SubscribeMessage('command')
  async command(@ConnectedSocket() session: Session, @MessageBody() request: CommandFrame): Promise<void> {
    const caller = callerAt(session);
    const key = parseIdempotencyKey(request.idempotencyKey);
    const committed = this.play.command(caller, parseId('match', request.match), request, key);
    // Commands for different matches run side by side.
    session.passTurn();
    const { match } = await committed;
    session.send(frame('ack', { requestId: request.requestId, matchId: match.id, version: match.version }));
  }

  @SubscribeMessage('takeback')
  async takeback(@ConnectedSocket() session: Session, @MessageBody() request: TakebackFrame): Promise<void> {
    const { step, version, requestId } = request;
    const key = parseIdempotencyKey(request.idempotencyKey);
    const { match } = await this.takebacks.take(callerAt(session), parseId('match', request.match), step, version, key);
    session.send(frame('ack', { requestId, matchId: match.id, version: match.version }));
  }

  @SubscribeMessage('subscribe-feed')
  subscribeFeed(@ConnectedSocket() session: Session, @MessageBody() request: SubscribeFeedFrame): Promise<void> {
    return this.readers.subscribe(session, callerAt(session).id, request);
  }

  @SubscribeMessage('unsubscribe-feed')
  unsubscribeFeed(@ConnectedSocket() session: Session, @MessageBody() _: UnsubscribeFeedFrame): void {
    this.readers.unsubscribe(session);
  }

  @SubscribeMessage('ping')
  ping(@ConnectedSocket() session: Session, @MessageBody() { requestId }: PingFrame): void {
    session.send(frame('pong', { requestId, time: this.clock.timestamp() }));
  }

  @SubscribeMessage(UNREADABLE)
  unreadable(@MessageBody() problem: unknown): never {
    throw problem;
  }
}

function callerAt({ caller }: Session): Identity {
  if (caller) return caller;
  throw new Problem(401, 'token-required', 'Send an authenticate frame first.');
}
