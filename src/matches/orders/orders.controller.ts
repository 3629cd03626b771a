import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Caller, type Identity, IdParam, Operation, Problem, quote } from '../../platform/index.js';
import { OrdersRequest } from './orders.dto.js';
import type { StandingOrders } from './orders.responses.js';
import { OrdersService } from './orders.service.js';

const NOT_YOURS = 'The seat is not yours (`not-your-seat`, `not-seated`).';

function parseSeat(text: string): number {
  if (/^\d{1,3}$/.test(text)) return Number(text);
  throw new Problem(404, 'not-found', `There is no seat ${quote(text)}; seats are numbered from 0.`);
}

@ApiTags('Matches')
@ApiParam({
  name: 'seat',
  description: "One of the caller's seats.",
  schema: { type: 'integer', minimum: 0, example: 0 },
})
@Controller('v1/matches/:id/seats/:seat/orders')
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Get()
  @Operation({
    id: 'getOrders',
    summary: "Read a seat's standing orders",
    auth: 'required',
    errors: { 403: NOT_YOURS },
  })
  get(@Caller() caller: Identity, @IdParam('match') id: string, @Param('seat') seat: string): Promise<StandingOrders> {
    return this.orders.get(caller, id, parseSeat(seat));
  }

  @Put()
  @Operation({
    id: 'setOrders',
    summary: "Replace a seat's standing orders",
    description: 'They apply at once, also to decisions that are open. This makes no version, and `{}` clears them.',
    auth: 'required',
    errors: {
      403: NOT_YOURS,
      409: 'The match has ended (`match-over`).',
      429: 'Too fast (`rate-limited`), or `too-many-bot-matches`.',
    },
  })
  async set(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Param('seat') seat: string,
    @Body() body: OrdersRequest,
  ): Promise<StandingOrders> {
    return (await this.orders.set(caller, id, parseSeat(seat), body)).orders;
  }
}
