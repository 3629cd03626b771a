import { Controller, Delete } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller, type Identity, Operation } from '../../platform/index.js';
import { Removals } from '../removals.js';

/** It is among the matches, as most of leaving is done to them. */
@ApiTags('Players')
@Controller('v1/players/me')
export class AccountController {
  constructor(private readonly removals: Removals) {}

  @Delete()
  @Operation({
    id: 'deleteAccount',
    summary: 'Delete your account',
    description:
      'Your tokens and squads go, open matches are cancelled and running ones conceded. Matches stay, without your name.',
    auth: 'required',
    status: 204,
  })
  delete(@Caller() caller: Identity): Promise<void> {
    return this.removals.deleteAccount(caller);
  }
}
