import { Body, Controller, Get, Ip, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller, IdParam, LimitByAddress, Operation, type Identity, type Page } from '../platform/index.js';
import { CredentialsService } from './credentials.service.js';
import { PasswordRequest, PlayerSearch, SignUpRequest } from './players.dto.js';
import type { NewPlayer, Player } from './players.responses.js';
import { PlayersService } from './players.service.js';

@ApiTags('Players')
@Controller('v1/players')
export class PlayersController {
  constructor(
    private readonly players: PlayersService,
    private readonly credentials: CredentialsService,
  ) {}

  @Post()
  @LimitByAddress({ what: 'sign-ups from one address', limit: 300, seconds: 60 })
  @Operation({
    id: 'signUp',
    summary: 'Sign up and get a token',
    auth: 'none',
    status: 201,
    errors: {
      409: 'The name is taken (`name-taken`).',
      429: 'Too many sign-ups from this address (`rate-limited`), or too many at once (`too-many-passwords`).',
    },
  })
  signUp(@Body() body: SignUpRequest, @Ip() address: string): Promise<NewPlayer> {
    return this.players.signUp(body, address);
  }

  @Get()
  @Operation({ id: 'searchPlayers', summary: 'Find players by the start of their name', auth: 'none' })
  search(@Query() query: PlayerSearch): Promise<Page<Player>> {
    return this.players.search(query);
  }

  @Get('me')
  @Operation({ id: 'getMe', summary: 'Get your own profile', auth: 'required' })
  me(@Caller() caller: Identity): Promise<Player> {
    return this.players.get(caller.id);
  }

  @Put('me/password')
  @LimitByAddress({ what: 'changes of password from one address', limit: 60, seconds: 60 })
  @Operation({
    id: 'setPassword',
    summary: 'Set or change your password',
    description: 'Setting the first takes a token with every scope and no expiry.',
    auth: 'required',
    status: 204,
    errors: {
      403: '`currentPassword` is wrong or missing (`wrong-password`).',
      429: '`rate-limited`, `too-many-passwords`.',
    },
  })
  setPassword(@Caller() caller: Identity, @Body() body: PasswordRequest, @Ip() address: string): Promise<void> {
    return this.credentials.setPassword(caller, body, address);
  }

  @Get(':id')
  @Operation({ id: 'getPlayer', summary: "Get a player's profile", auth: 'none', errors: [404] })
  get(@IdParam('player') id: string): Promise<Player> {
    return this.players.get(id);
  }
}
