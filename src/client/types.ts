import type { components } from '../generated/api.js';

export type { components, operations, paths } from '../generated/api.js';

/** Every schema of openapi.yaml and asyncapi.yaml, by name. */
export type Schemas = components['schemas'];

export type Match = Schemas['Match'];
export type MatchEvent = Schemas['MatchEvent'];
export type Decision = Schemas['Decision'];
export type Option = Schemas['Option'];
export type Command = Schemas['CommandRequest'];
export type Orders = Schemas['OrdersRequest'];

/** What happened in one version of a match. */
export interface Update {
  version: number;
  events: MatchEvent[];
}

export type ServerFrame =
  | { event: 'authenticated'; data: Schemas['AuthenticatedFrame'] }
  | { event: 'snapshot'; data: Schemas['SnapshotFrame'] }
  | { event: 'update'; data: Schemas['UpdateFrame'] }
  | { event: 'ack'; data: Schemas['AckFrame'] }
  | { event: 'your-turn'; data: Schemas['YourTurnFrame'] }
  | { event: 'feed'; data: Schemas['FeedFrame'] }
  | { event: 'pong'; data: Schemas['PongFrame'] }
  | { event: 'error'; data: Schemas['ErrorFrame'] };

export type ClientFrame =
  | { event: 'authenticate'; data: Schemas['AuthenticateFrame'] }
  | { event: 'subscribe'; data: Schemas['SubscribeFrame'] }
  | { event: 'unsubscribe'; data: Schemas['UnsubscribeFrame'] }
  | { event: 'batch'; data: Schemas['BatchFrame'] }
  | { event: 'orders'; data: Schemas['OrdersFrame'] }
  | { event: 'command'; data: Schemas['CommandFrame'] }
  | { event: 'takeback'; data: Schemas['TakebackFrame'] }
  | { event: 'subscribe-feed'; data: Schemas['SubscribeFeedFrame'] }
  | { event: 'unsubscribe-feed'; data: Schemas['UnsubscribeFeedFrame'] }
  | { event: 'ping'; data?: Schemas['PingFrame'] };
