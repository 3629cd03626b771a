import { Injectable } from '@nestjs/common';
import { FairQueue, RateLimits } from '../platform/index.js';

/**
 * Passwords are hashed on the four threads that files and name look-ups need too. So sign-ups get one thread and
 * log-ins another, and addresses take turns at each.
 */
@Injectable()
export class PasswordQueue {
  private readonly queue: FairQueue;

  constructor(limits: RateLimits) {
    this.queue = new FairQueue(
      limits.quota('too-many-passwords', 40, 'passwords from one address waiting to be hashed. Wait for an answer'),
    );
  }

  async run<T>(purpose: 'sign-up' | 'log-in', address: string, hash: () => Promise<T>): Promise<T> {
    return this.queue.run(purpose, address, hash);
  }
}
