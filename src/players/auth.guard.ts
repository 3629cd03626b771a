import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { AUTH, bearerToken, callerOf, type Auth } from '../platform/index.js';
import { assertScope, scopesFor } from './scopes.js';
import { TokensService } from './tokens.service.js';

/** Guards every route under /v1. One that does not say otherwise needs a token. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: TokensService,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    // A socket authenticates once, not for each frame.
    if (context.getType() !== 'http') return true;
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const auth = this.reflector.get<Auth | undefined>(AUTH, context.getHandler()) ?? 'required';
    // A health probe may carry a proxy's credentials.
    if (auth === 'none' && !request.routeOptions.url?.startsWith('/v1/')) return true;

    const token = bearerToken(request.headers.authorization);
    if (token !== undefined) request.caller = await this.tokens.authenticate(token);
    if (auth === 'required') callerOf(request);
    if (request.caller && auth !== 'none')
      assertScope(request.caller, scopesFor(request.method, request.routeOptions.url ?? '', auth === 'optional'));
    return true;
  }
}
