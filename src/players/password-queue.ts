import { Injectable } from '@nestjs/common';
import { Queues, type Quota, RateLimits } from '../platform/index.js';

/**
 * Passwords are hashed on the four threads that files and name look-ups need too. So sign-ups get one thread and
 * log-ins another, and addresses take turns at each.
 */
@Injectable()
export class PasswordQueue {
  private readonly queues = new Queues();
  private readonly waiting = new Map<string, number>();
  private readonly quota: Quota;

  constructor(limits: RateLimits) {
    this.quota = limits.quota(
      'too-many-passwords',
      40,
      'passwords from one address waiting to be hashed. Wait for an answer',
    );
  }

  async run<T>(purpose: 'sign-up' | 'log-in', address: string, hash: () => Promise<T>): Promise<T> {
    const key = `${purpose} ${address}`;
    this.quota.assertRoom(this.waiting.get(key) ?? 0);
    this.count(key, 1);
    return this.queues.run(key, () => this.queues.run(purpose, hash)).finally(() => this.count(key, -1));
  }

  private count(key: string, change: number): void {
    const count = (this.waiting.get(key) ?? 0) + change;
    if (count > 0) this.waiting.set(key, count);
    else this.waiting.delete(key);
  }
}
