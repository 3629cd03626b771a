import { IsString, ValidateBy } from 'class-validator';
import { Name, optional, Part, Whole } from '../../missions/fields.js';
import { Field, OneOf } from '../../rules/fields.js';
import { MAX_SEATS } from '../model/seats.js';
import { OrdersRequest } from '../orders/orders.dto.js';
import { BatchRequest, CommandRequest } from '../play.dto.js';
import { TAKEBACK_STEPS, type TakebackStep } from '../takebacks/takebacks.dto.js';

export const CLIENT_EVENTS = [
  'authenticate',
  'subscribe',
  'unsubscribe',
  'command',
  'batch',
  'orders',
  'takeback',
  'subscribe-feed',
  'unsubscribe-feed',
  'ping',
] as const;
const STATE_MODES = ['full', 'patch'] as const;
export type StateMode = (typeof STATE_MODES)[number];

export type RequestId = string | number;

export const isRequestId = (value: unknown): value is RequestId =>
  typeof value === 'number' || (typeof value === 'string' && value.length <= 200);

function EchoedId(): PropertyDecorator {
  const defaultMessage = (): string => '$property must be a number, or text of up to 200 characters';
  const schema = {
    ...optional("Comes back in this frame's `ack`, `pong` or `error`."),
    oneOf: [{ type: 'string', maxLength: 200 }, { type: 'number' }],
  };
  return Field(schema, ValidateBy({ name: 'requestId', validator: { validate: isRequestId, defaultMessage } }));
}

export class PingFrame {
  @EchoedId()
  requestId?: RequestId;
}

export class AuthenticateFrame extends PingFrame {
  @Name()
  token!: string;
}

export class UnsubscribeFrame extends PingFrame {
  @Name()
  match!: string;
}

export class SubscribeFrame extends UnsubscribeFrame {
  @Whole(-1, 2 ** 31 - 1, optional('The last version seen, or -1 for none. Later updates are sent first.'))
  after?: number;

  @OneOf(STATE_MODES, { description: 'Whether a live update carries `match` or `patch`.', default: 'full' })
  state: StateMode = 'full';

  @Name(optional('Shows a private match to anyone, while it is open.'))
  inviteCode?: string;
}

export class OrdersFrame extends UnsubscribeFrame {
  @Whole(0, MAX_SEATS)
  seat!: number;

  @Part(OrdersRequest, { description: "They replace the seat's orders." })
  orders!: OrdersRequest;
}

export class BatchFrame extends BatchRequest {
  @Name()
  match!: string;

  @EchoedId()
  requestId?: RequestId;

  @Field(optional('Makes a repeat safe, as `Idempotency-Key` does over HTTP.'), IsString())
  idempotencyKey?: string;
}

export class CommandFrame extends CommandRequest {
  @Name()
  match!: string;

  @EchoedId()
  requestId?: RequestId;

  @Field(optional('Makes a repeat safe, as `Idempotency-Key` does over HTTP.'), IsString())
  idempotencyKey?: string;
}

export class TakebackFrame extends UnsubscribeFrame {
  @OneOf(TAKEBACK_STEPS)
  step!: TakebackStep;

  @Whole(0, 2 ** 31 - 1, optional('The version to go back to, which `ask` must give.'))
  version?: number;

  @Field(optional('Makes a repeat safe, as `Idempotency-Key` does over HTTP.'), IsString())
  idempotencyKey?: string;
}

export class SubscribeFeedFrame extends PingFrame {
  @Name(optional('A `nextCursor` of the feed, from a frame or from HTTP. Left out, it starts with the oldest item.'))
  cursor?: string;
}

export class UnsubscribeFeedFrame extends PingFrame {}
