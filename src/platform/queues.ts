import type { Quota } from './rate-limits.js';

/** Runs the jobs of one key in order, and those of different keys side by side. An idle key takes no room. */
export class Queues {
  private readonly tails = new Map<string, Promise<void>>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = this.tails.get(key)?.then(job) ?? job();
    const release = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(release, release);
    this.tails.set(key, tail);
    return result;
  }
}

/** Runs one job of a kind at a time. Addresses take turns, so that one with many jobs holds up the others by only one. */
export class FairQueue {
  private readonly queues = new Queues();
  private readonly waiting = new Map<string, number>();

  /** The quota is on the jobs of one kind from one address. */
  constructor(private readonly quota: Quota) {}

  run<T>(kind: string, address: string, job: () => Promise<T>): Promise<T> {
    const key = `${kind} ${address}`;
    this.quota.assertRoom(this.waiting.get(key) ?? 0);
    this.count(key, 1);
    return this.queues.run(key, () => this.queues.run(kind, job)).finally(() => this.count(key, -1));
  }

  private count(key: string, change: number): void {
    const count = (this.waiting.get(key) ?? 0) + change;
    if (count > 0) this.waiting.set(key, count);
    else this.waiting.delete(key);
  }
}
