import { Body, Controller, Delete, Headers, Post, Res } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Caller, IdempotencyKey, type Identity, IdParam, type KeyedRequest, Operation } from '../../platform/index.js';
import { CreateMatchRequest, ForkRequest, JoinRequest } from '../lobby/lobby.dto.js';
import { LobbyService } from '../lobby/lobby.service.js';
import type { Update } from '../model/match-version.js';
import { BatchRequest, CommandRequest, ConcedeRequest } from '../play.dto.js';
import { PlayService } from '../play.service.js';
import type { CommandResult, Match } from '../view/matches.responses.js';
import { eventsSeenBy, matchView } from '../view/views.js';

const FORCE_PROBLEMS = { 400: 'UnreadableSquadProblem', 422: 'IllegalSquadProblem' };
const ILLEGAL_SEAT =
  'The seats (`illegal-seats`), a force (`illegal-squad`, `illegal-force`) or a sandbox position ' +
  '(`illegal-position`) are against the rules';

const TOO_MANY =
  'Too fast (`rate-limited`), or `too-many-open-matches`, `too-many-bot-matches`, `too-many-challenges`.';

const PREFER = { name: 'prefer', required: false, description: '`return=minimal` leaves `match` out of the answer.' };
const COMMANDING = {
  auth: 'required',
  headers: { 'Preference-Applied': '`return=minimal`, when `match` is left out.' },
  errors: {
    403: "The decision is another seat's (`not-your-decision`), or you hold none (`not-seated`).",
    409: 'The decision is not open (`stale-decision`, `match-not-started`, `match-over`).',
    422: 'The answer is not allowed (`unknown-option`, `illegal-input`), or `idempotency-key-reused`.',
    429: '',
  },
} as const;

function resultOf({ match, events }: Update, caller: Identity, prefer: string, reply: FastifyReply): CommandResult {
  const result = { version: match.version, events: eventsSeenBy(match, caller.id, events) };
  if (!/(^|,)\s*return\s*=\s*"?minimal\b/i.test(prefer)) return { ...result, match: matchView(match, caller.id) };
  reply.header('preference-applied', 'return=minimal');
  return result;
}

@ApiTags('Matches')
@Controller('v1/matches')
export class MatchesController {
  constructor(
    private readonly lobby: LobbyService,
    private readonly play: PlayService,
  ) {}

  @Post()
  @Operation({
    id: 'createMatch',
    summary: 'Create a match',
    description: 'It starts at once if no seat is open.',
    auth: 'required',
    status: 201,
    headers: { Location: "The match's path." },
    errors: {
      404: '`squadId` names none of your squads.',
      422: `${ILLEGAL_SEAT}; or \`unknown-mission\`, \`illegal-option\`.`,
      429: TOO_MANY,
    },
    problems: FORCE_PROBLEMS,
  })
  async create(
    @Caller() caller: Identity,
    @Body() body: CreateMatchRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Match> {
    const match = await this.lobby.create(caller, body, key);
    reply.header('location', `/v1/matches/${match.id}`);
    return match;
  }

  @Post(':id/fork')
  @Operation({
    id: 'forkMatch',
    summary: 'Start a sandbox match from a version of a finished one',
    description: 'It goes on from exactly that point, dials and open decisions included, with new dice.',
    auth: 'required',
    status: 201,
    headers: { Location: "The new match's path." },
    errors: {
      404: 'There is no match that the caller may see (`not-found`), or no such version (`unknown-version`).',
      409: 'The match is not finished (`match-not-finished`).',
      422: '`illegal-seats`, `idempotency-key-reused`.',
      429: TOO_MANY,
    },
  })
  async fork(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: ForkRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Match> {
    const match = await this.lobby.fork(caller, id, body, key);
    reply.header('location', `/v1/matches/${match.id}`);
    return match;
  }

  @Post(':id/join')
  @Operation({
    id: 'joinMatch',
    summary: 'Take an open seat',
    description: 'The match starts when its last seat is taken.',
    auth: 'required',
    errors: {
      403: 'The seat is kept for another player (`not-invited`).',
      409: 'Too late (`match-not-open`, `seat-taken`).',
      422: `${ILLEGAL_SEAT}.`,
      429: '',
    },
    problems: FORCE_PROBLEMS,
  })
  join(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: JoinRequest,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Match> {
    return this.lobby.join(caller, id, body, key?.key);
  }

  @Post(':id/decline')
  @Operation({
    id: 'declineMatch',
    summary: 'Decline a challenge',
    description: 'That cancels the match.',
    auth: 'required',
    errors: {
      403: 'No open seat is kept for you (`not-invited`).',
      409: 'It is not open (`match-not-open`).',
      429: '',
    },
  })
  decline(@Caller() caller: Identity, @IdParam('match') id: string): Promise<Match> {
    return this.lobby.decline(caller, id);
  }

  @Post(':id/leave')
  @Operation({
    id: 'leaveMatch',
    summary: 'Give up your seats before the start',
    description: 'They are open again.',
    auth: 'required',
    errors: { 403: 'You hold no seat (`not-seated`).', 409: 'It is not open (`match-not-open`).', 429: '' },
  })
  leave(@Caller() caller: Identity, @IdParam('match') id: string): Promise<Match> {
    return this.lobby.leave(caller, id);
  }

  @Post(':id/publish')
  @Operation({
    id: 'publishMatch',
    summary: 'Agree to make a private match public',
    description: 'It becomes public once all of its players have agreed, during play or after it.',
    auth: 'required',
    errors: {
      403: 'You have not played in it (`not-seated`).',
      409: '`already-public`, `already-agreed`, `match-not-started`, `match-over`.',
      429: '',
    },
  })
  publish(@Caller() caller: Identity, @IdParam('match') id: string): Promise<Match> {
    return this.lobby.publish(caller, id);
  }

  @Post(':id/commands')
  @ApiHeader(PREFER)
  @Operation({
    id: 'sendCommand',
    summary: 'Answer a decision',
    description: 'The referee plays on to the next decision. The answer is sent only after the commit.',
    ...COMMANDING,
  })
  async command(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: CommandRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('prefer') prefer = '',
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<CommandResult> {
    return resultOf(await this.play.command(caller, id, body, key?.key), caller, prefer, reply);
  }

  @Post(':id/commands/batch')
  @ApiHeader(PREFER)
  @Operation({
    id: 'sendBatch',
    summary: 'Answer several decisions that are open together',
    description: 'All or none, in order, and each makes a version. The answer has the last, and the events of all.',
    ...COMMANDING,
  })
  async batch(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: BatchRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('prefer') prefer = '',
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<CommandResult> {
    return resultOf(await this.play.batch(caller, id, body.commands, key?.key), caller, prefer, reply);
  }

  @Post(':id/concede')
  @Operation({
    id: 'concedeMatch',
    summary: 'Give up a seat',
    description: 'With more than two seats, the match may go on.',
    auth: 'required',
    errors: {
      403: 'The seat is not yours (`not-your-seat`, `not-seated`).',
      409: 'The seat is not playing (`match-not-started`, `match-over`, `already-conceded`).',
      429: '',
    },
  })
  async concede(
    @Caller() caller: Identity,
    @IdParam('match') id: string,
    @Body() body: ConcedeRequest,
    @IdempotencyKey() key?: KeyedRequest,
  ): Promise<Match> {
    const { match } = await this.play.concede(caller, id, body, key?.key);
    return matchView(match, caller.id);
  }

  @Delete(':id')
  @Operation({
    id: 'cancelMatch',
    summary: 'Cancel a match that has not started, or one that only bots play',
    auth: 'required',
    status: 204,
    errors: { 403: 'Another player created it (`not-the-host`).', 409: 'It is not open (`match-not-open`).', 429: '' },
  })
  cancel(@Caller() caller: Identity, @IdParam('match') id: string): Promise<void> {
    return this.lobby.cancel(caller, id);
  }
}
