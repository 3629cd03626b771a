import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Scope } from '../../players/players.responses.js';
import { assertScope } from '../../players/scopes.js';
import { TokensService } from '../../players/tokens.service.js';
import { UNREADABLE } from './adapter.js';
import { WATCHING } from './sessions.js';
import type { Session } from './session.js';

const READING = new Set([
  'authenticate',
  'subscribe',
  'unsubscribe',
  'subscribe-feed',
  'unsubscribe-feed',
  'ping',
  UNREADABLE,
]);
const PLAYING: readonly Scope[] = ['play'];

/** Holds every frame to the socket's token. One that is not known to only read takes the scope `play`. */
@Injectable()
export class FrameScopeGuard implements CanActivate {
  constructor(private readonly tokens: TokensService) {}

  canActivate(context: ExecutionContext): boolean {
    const frame = context.switchToWs();
    const { caller } = frame.getClient<Session>();
    if (caller) assertScope(this.tokens.unexpired(caller), READING.has(frame.getPattern()) ? WATCHING : PLAYING);
    return true;
  }
}
