import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Problem } from './problem.js';

/** A player who has shown a good token. */
export interface Identity {
  /** The player's id. */
  readonly id: string;
  readonly name: string;
  readonly tokenId: string;
  /** What the token allows. Null allows everything. */
  readonly scopes: readonly string[] | null;
  /** When the token expires, in milliseconds since 1970. */
  readonly expiresAt: number | null;
}

declare module 'fastify' {
  interface FastifyRequest {
    caller: Identity | undefined;
  }
}

/** The token in an Authorization header; undefined when there is no header. */
export function bearerToken(header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (!token) throw new Problem(401, 'invalid-token', 'The Authorization header must read "Bearer <token>".');
  return token;
}

export function callerOf({ caller }: FastifyRequest): Identity {
  if (caller) return caller;
  throw new Problem(
    401,
    'token-required',
    'Send "Authorization: Bearer <token>". POST /v1/players signs up and returns a token.',
  );
}

function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest();
}

/** The caller's `Identity`, on a route with `auth: 'required'`. */
export const Caller = createParamDecorator((_: unknown, context) => callerOf(requestOf(context)));

/** The caller's `Identity` or undefined, on a route with `auth: 'optional'`. */
export const OptionalCaller = createParamDecorator((_: unknown, context) => requestOf(context).caller);
