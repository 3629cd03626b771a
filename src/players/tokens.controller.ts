import { Body, Controller, Delete, Get, Ip, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  Caller,
  IdParam,
  LimitByAddress,
  Operation,
  OptionalCaller,
  PageQuery,
  type Identity,
  type Page,
} from '../platform/index.js';
import { CredentialsService } from './credentials.service.js';
import { LogInRequest } from './players.dto.js';
import type { NewToken, PlayerToken } from './players.responses.js';
import { TokensService } from './tokens.service.js';

@ApiTags('Players')
@Controller('v1/tokens')
export class TokensController {
  constructor(
    private readonly credentials: CredentialsService,
    private readonly tokens: TokensService,
  ) {}

  @Post()
  @LimitByAddress({ what: 'log-ins from one address', limit: 60, seconds: 60 })
  @Operation({
    id: 'logIn',
    summary: 'Get another token, by logging in or from one that you have',
    description: 'A token with the scope `account` can make one that does no more than itself, and lasts no longer.',
    auth: 'optional',
    status: 201,
    errors: {
      401: 'The name or the password is wrong (`invalid-credentials`), or a bad token was sent (`invalid-token`).',
      429: 'Too many log-ins from this address (`rate-limited`), or too many at once (`too-many-passwords`), or `too-many-tokens`.',
    },
  })
  logIn(@Body() body: LogInRequest, @Ip() address: string, @OptionalCaller() caller?: Identity): Promise<NewToken> {
    return this.credentials.newToken(body, caller, address);
  }

  @Get()
  @Operation({ id: 'listTokens', summary: 'List your tokens, newest first', auth: 'required' })
  list(@Caller() caller: Identity, @Query() query: PageQuery): Promise<Page<PlayerToken>> {
    return this.tokens.list(caller, query);
  }

  @Delete(':id')
  @Operation({
    id: 'revokeToken',
    summary: 'Revoke one of your tokens',
    description: 'A player with no password who revokes their only token has no way back in.',
    auth: 'required',
    status: 204,
    errors: [404],
  })
  revoke(@Caller() caller: Identity, @IdParam('token') id: string): Promise<void> {
    return this.tokens.revoke(caller, id);
  }
}
