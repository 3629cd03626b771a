import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsIn, IsUUID } from 'class-validator';
import { BOT_LEVELS, type BotLevel } from '../../engine/index.js';
import { MissionOptions, Name, Names, optional, Part, Parts, Whole, Xws } from '../../missions/fields.js';
import { ForceRequest } from '../../missions/missions.dto.js';
import { Field, Flag, OneOf } from '../../rules/fields.js';
import { MAX_SEATS } from '../model/seats.js';
import { OrdersRequest } from '../orders/orders.dto.js';
import {
  type Clock,
  TIMEOUT_RULES,
  type TimeoutRule,
  VISIBILITIES,
  type Visibility,
} from '../view/matches.responses.js';
import { SandboxRequest } from './sandbox.dto.js';

const DAY = 24 * 3600;
const MAX_LABELS = 10;
const CONTROLLERS = ['me', 'open', 'bot'] as const;

/** One of these, or none for the side's ready force. */
export class ForceChoice {
  @Xws(optional('Short for a `force` of one squad.'))
  squad?: unknown;

  @Name(optional("One of the caller's saved squads, in place of `squad`. The match keeps its own copy."))
  squadId?: string;

  @Part(ForceRequest, optional("With no `squad`, `squadId` or `force`, the seat gets the side's ready force."))
  force?: ForceRequest;
}

export type Controller = (typeof CONTROLLERS)[number];

const Controlled = (): PropertyDecorator =>
  OneOf(CONTROLLERS, { description: '`open` is for another player to join, and the server plays a `bot`.' });

const Level = (): PropertyDecorator =>
  OneOf(BOT_LEVELS, optional('How well a `bot` plays: `standard`, unless this says otherwise.'));

export class SeatRequest extends ForceChoice {
  @Part(OrdersRequest, optional('Standing orders, for a seat whose `controller` is `me`.'))
  orders?: OrdersRequest;

  @Name({ description: "One of the mission's sides.", example: 'red' })
  side!: string;

  @Controlled()
  controller!: Controller;

  @Level()
  level?: BotLevel;

  @Field(
    {
      ...optional('Makes an open seat a challenge: only the player with this id may take it.'),
      type: 'string',
      format: 'uuid',
    },
    IsUUID('loose', { message: "$property must be a player's id" }),
  )
  for?: string;
}

export class ClockRequest implements Clock {
  @Whole(1, 30 * DAY, { description: 'The time for each decision, up to 30 days.', example: 60 })
  seconds!: number;

  @OneOf(TIMEOUT_RULES, {
    ...optional(
      'When it runs out, the default option is played, the bot takes the seat over, the bot answers once, or the seat concedes.',
    ),
    default: 'default',
  })
  onTimeout: TimeoutRule = 'default';
}

/** What new matches and forks have in common. */
export class Timing {
  @Part(ClockRequest, optional('Without one, players take as long as they like.'))
  clock?: ClockRequest;

  @Whole(1, 30 * DAY, optional('For how many seconds it may stay open: a week, unless this says otherwise.'))
  expiresIn: number = 7 * DAY;
}

export class CreateMatchRequest extends Timing {
  @Name({ example: 'dogfight' })
  mission!: string;

  @MissionOptions('Those left out take their defaults.')
  options?: Record<string, unknown>;

  @ApiPropertyOptional({
    description: 'A private match is seen only by its players and its host.',
    type: 'string',
    enum: VISIBILITIES,
    default: 'public',
  })
  @IsIn(VISIBILITIES)
  visibility: Visibility = 'public';

  @Parts(SeatRequest, MAX_SEATS, {
    description:
      'At least one for each side that is not `optional` or a `bot`. They are numbered from 0 in this order.',
    example: [
      { side: 'red', controller: 'me' },
      { side: 'blue', controller: 'open' },
    ],
  })
  seats!: SeatRequest[];

  @Part(SandboxRequest, optional('Fixes the dice or the position, and lifts the point limit.'))
  sandbox?: SandboxRequest;

  @Names(MAX_LABELS, optional("The host's own grouping, which lists filter by.", ['spring-league', 'round-3']))
  labels?: string[];

  @Flag('`false` forbids take-backs.')
  takebacks?: boolean;
}

export class ForkSeatRequest {
  @Controlled()
  controller!: Controller;

  @Level()
  level?: BotLevel;
}

export class ForkRequest extends Timing {
  @Whole(0, 2 ** 31 - 1, optional('By default, the last before the end. One before the start gives the start.'))
  version?: number;

  @Parts(ForkSeatRequest, MAX_SEATS, optional("One for each seat of the match. By default, all are the caller's."))
  seats?: ForkSeatRequest[];

  @OneOf(VISIBILITIES, optional("By default, the original's."))
  visibility?: Visibility;

  @Name(optional('Makes the dice repeatable.'))
  seed?: string;
}

export class JoinRequest extends ForceChoice {
  @Whole(0, MAX_SEATS, optional('By default, the first open seat that is kept for the caller, or else for nobody.'))
  seat?: number;

  @Name(optional('For a private match.'))
  inviteCode?: string;

  @Part(OrdersRequest, optional('Standing orders for the seat.'))
  orders?: OrdersRequest;
}
