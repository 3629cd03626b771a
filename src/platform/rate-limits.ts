import { Injectable, mixin, UseGuards, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Clock } from './clock.js';
import { Problem } from './http/problem.js';
import { Settings } from './settings.js';

export interface RateRule {
  /** What is counted, in the plural, for the refusal: "sign-ups from one address". */
  what: string;
  limit: number;
  seconds: number;
}

export interface RateCounter {
  /** Counts uses by an address, a player or a socket, and throws a 429 problem past the limit. */
  count(key: string, uses?: number): void;
}

export interface Quota {
  /** Throws a 429 problem unless there is room for `more` beside what is `held`. */
  assertRoom(held: number, more?: number): void;
}

const MAX_KEYS = 50_000;

/** The limits that `RATE_LIMIT=off` lifts. */
@Injectable()
export class RateLimits {
  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** `what` is in the plural, and says how to make room: "saved squads for one player. Delete one". */
  quota(code: string, limit: number, what: string): Quota {
    return {
      assertRoom: (held, more = 1) => {
        if (!this.settings.rateLimit || held + more <= limit) return;
        throw new Problem(429, code, `The limit is ${limit} ${what}, and try again.`, { retryAfter: 60 });
      },
    };
  }

  /** Counts in fixed windows, on each instance for itself. */
  counter({ what, limit, seconds }: RateRule): RateCounter {
    if (!this.settings.rateLimit) return { count: () => undefined };
    // With `max`, every counter would take all its room at once.
    const windows = new LRUCache<string, { used: number; endsAt: number }>({
      maxSize: MAX_KEYS,
      sizeCalculation: () => 1,
    });
    return {
      count: (key, uses = 1) => {
        const now = this.clock.monotonic();
        let window = windows.get(key);
        if (!window || window.endsAt <= now) windows.set(key, (window = { used: 0, endsAt: now + seconds * 1000 }));
        window.used += uses;
        if (window.used <= limit) return;
        const retryAfter = Math.ceil((window.endsAt - now) / 1000);
        const detail = `Too many ${what}: the limit is ${limit} in ${seconds} s. Try again in ${retryAfter} s.`;
        throw new Problem(429, 'rate-limited', detail, { retryAfter });
      },
    };
  }
}

/** Limits a route by the client's address, before its body is validated. */
export function LimitByAddress(rule: RateRule): MethodDecorator {
  @Injectable()
  class AddressGuard implements CanActivate {
    private readonly counter: RateCounter;

    constructor(limits: RateLimits) {
      this.counter = limits.counter(rule);
    }

    canActivate(context: ExecutionContext): boolean {
      this.counter.count(context.switchToHttp().getRequest<FastifyRequest>().ip);
      return true;
    }
  }
  return UseGuards(mixin(AddressGuard));
}
