import { createParamDecorator, Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { type Cancel, Clock } from '../clock.js';
import { Database, type Transaction } from '../database/database.js';
import { LOG, type Log } from '../logging.js';
import { documentHandler } from '../openapi/operation.js';
import { callerOf } from './caller.js';
import { assertSameRequest, fingerprint, parseIdempotencyKey } from './idempotency-key.js';
import { pathOf } from './url.js';

const KEEP_MS = 24 * 3_600_000;
const SWEEP_EVERY_MS = 10 * 60_000;

export interface KeyedRequest {
  playerId: string;
  path: string;
  key: string;
  /** Of the body and the query. */
  fingerprint: string;
}

const keyedRequest = createParamDecorator((_: unknown, context): KeyedRequest | undefined => {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  const key = parseIdempotencyKey(request.headers['idempotency-key']);
  if (key === undefined) return undefined;
  return {
    playerId: callerOf(request).id,
    path: pathOf(request),
    key,
    fingerprint: fingerprint([request.body ?? {}, request.query]),
  };
});

/** Gives a handler its `KeyedRequest`, or undefined when no key was sent, and documents the header. */
export function IdempotencyKey(): ParameterDecorator {
  return documentHandler(
    keyedRequest(),
    ApiHeader({
      name: 'Idempotency-Key',
      required: false,
      description:
        'Makes a retry safe. For at least 24 hours after a success, the same request with the same key returns the ' +
        'first answer and changes nothing. Another request to this path with that key is a 422, so make a new ' +
        'one for each, such as a UUID.',
      schema: { type: 'string', minLength: 1, maxLength: 255 },
    }),
  );
}

interface Stored {
  fingerprint: string;
  answer: string | null;
}

function answerTo(request: KeyedRequest, first: Stored | null | undefined): { value: unknown } | undefined {
  if (!first?.answer) return undefined;
  assertSameRequest(first.fingerprint, request.fingerprint);
  return JSON.parse(first.answer) as { value: unknown };
}

@Injectable()
export class Idempotency implements OnModuleInit, OnModuleDestroy {
  private stopSweeping: Cancel | undefined;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /**
   * Runs a change in a transaction, and stores its answer, which must be plain JSON, under the key in that same
   * transaction. A repeat gets the stored answer, so any refusal that depends on stored state belongs inside `change`.
   */
  once<T>(request: KeyedRequest | undefined, change: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.database.$transaction(async (transaction) => {
      if (!request) return change(transaction);
      const { playerId, path, key } = request;
      // A twin in flight holds this row, so the insert waits to learn whether that one commits.
      const [first] = await transaction.$queryRaw<Stored[]>`
        INSERT INTO idempotency_keys AS stored (player_id, path, key, fingerprint, created_at)
        VALUES (${playerId}::uuid, ${path}, ${key}, ${request.fingerprint}, ${this.clock.timestamp()}::timestamptz)
        ON CONFLICT (player_id, path, key) DO UPDATE SET fingerprint = stored.fingerprint
        RETURNING fingerprint, answer`;
      const repeated = answerTo(request, first);
      if (repeated) return repeated.value as T;
      const value = await change(transaction);
      await transaction.idempotencyKey.updateMany({
        where: { playerId, path, key },
        data: { answer: JSON.stringify({ value }) },
      });
      return value;
    });
  }

  /** The answer that a repeat would get, to look up before costly work that comes ahead of `once`. */
  async earlier<T>(request: KeyedRequest | undefined): Promise<T | undefined> {
    if (!request) return undefined;
    const { playerId, path, key } = request;
    return answerTo(request, await this.database.idempotencyKey.findFirst({ where: { playerId, path, key } }))
      ?.value as T | undefined;
  }

  private async forgetExpired(): Promise<void> {
    await this.database.idempotencyKey.deleteMany({
      where: { createdAt: { lt: new Date(this.clock.now() - KEEP_MS) } },
    });
  }

  onModuleInit(): void {
    this.stopSweeping = this.clock.repeat(
      SWEEP_EVERY_MS,
      () => this.forgetExpired(),
      (err) => this.log.warn({ err }, 'could not remove expired idempotency keys'),
    );
  }

  onModuleDestroy(): void {
    this.stopSweeping?.();
  }
}
