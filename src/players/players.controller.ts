import { Body, Controller, Get, Ip, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller, IdParam, LimitByAddress, Operation, type Identity } from '../platform/index.js';
import { SignUpRequest } from './players.dto.js';
import type { NewPlayer, Player } from './players.responses.js';
import { PlayersService } from './players.service.js';

@ApiTags('Players')
@Controller('v1/players')
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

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

  @Get('me')
  @Operation({ id: 'getMe', summary: 'Get your own profile', auth: 'required' })
  me(@Caller() caller: Identity): Promise<Player> {
    return this.players.get(caller.id);
  }

  @Get(':id')
  @Operation({ id: 'getPlayer', summary: "Get a player's profile", auth: 'none', errors: [404] })
  get(@IdParam('player') id: string): Promise<Player> {
    return this.players.get(id);
  }
}
