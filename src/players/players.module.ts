import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuthGuard } from './auth.guard.js';
import { CredentialsService } from './credentials.service.js';
import { PasswordQueue } from './password-queue.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';
import { TokensController } from './tokens.controller.js';
import { TokensService } from './tokens.service.js';

@Module({
  controllers: [PlayersController, TokensController],
  providers: [
    CredentialsService,
    PasswordQueue,
    PlayersService,
    TokensService,
    { provide: APP_GUARD, useClass: AuthGuard },
  ],
  exports: [PlayersService, TokensService],
})
export class PlayersModule {}
