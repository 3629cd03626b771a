import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller, IdempotencyKey, type Identity, IdParam, type KeyedRequest, Operation } from '../../platform/index.js';
import type { Match } from '../view/matches.responses.js';
import { matchView } from '../view/views.js';
import { TakebackAnswer, TakebackRequest, type TakebackStep } from './takebacks.dto.js';
import { TakebacksService } from './takebacks.service.js';

@ApiTags('Matches')
@Controller('v1/matches')
export class TakebacksController {
  constructor(private readonly takebacks: TakebacksService) {}

  @Post(':id/takeback')
  @Operation({
    id: 'askTakeback',
    summary: 'Ask to go back to an earlier version',
    description:
      'Once every other side accepts, which a bot does at once, a new version holds the game as it stood then.',
    auth: 'required',
    errors: {
      403: 'You are not playing (`not-seated`).',
      409: '`takebacks-forbidden`, `takeback-pending`, `match-not-started`, `match-over`.',
      422: 'The game cannot go back there (`illegal-takeback`), or `idempotency-key-reused`.',
      429: '',
    },
  })
  ask(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: TakebackRequest,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Match> {
    return this.take(caller, id, 'ask', body, key);
  }

  @Post(':id/takeback/accept')
  @Operation({
    id: 'acceptTakeback',
    summary: 'Accept a take-back',
    description: 'One player answers for their side.',
    auth: 'required',
    errors: { 403: 'You are not playing (`not-seated`).', 409: '`no-takeback`, `already-agreed`.', 429: '' },
  })
  accept(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: TakebackAnswer,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Match> {
    return this.take(caller, id, 'accept', body, key);
  }

  @Post(':id/takeback/decline')
  @Operation({
    id: 'declineTakeback',
    summary: 'Decline a take-back',
    description: 'Whoever asked may withdraw the request in this way.',
    auth: 'required',
    errors: {
      403: 'You are not playing (`not-seated`).',
      409: 'None is waiting for an answer (`no-takeback`).',
      429: '',
    },
  })
  decline(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: TakebackAnswer,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Match> {
    return this.take(caller, id, 'decline', body, key);
  }

  private async take(
    caller: Identity,
    id: string,
    step: TakebackStep,
    { version }: { version?: number },
    key?: KeyedRequest,
  ): Promise<Match> {
    const { match } = await this.takebacks.take(caller, id, step, version, key?.key);
    return matchView(match, caller.id);
  }
}
