import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { type RateCounter, RateLimits } from '../../platform/index.js';
import type { Session } from './session.js';

/** Counts every frame, before it is validated. */
@Injectable()
export class FrameLimitGuard implements CanActivate {
  private readonly frames: RateCounter;

  constructor(limits: RateLimits) {
    this.frames = limits.counter({ what: 'frames from one socket', limit: 12_000, seconds: 60 });
  }

  canActivate(context: ExecutionContext): boolean {
    this.frames.count(context.switchToWs().getClient<Session>().id);
    return true;
  }
}
