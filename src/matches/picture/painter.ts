import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { FairQueue, Problem, RateLimits } from '../../platform/index.js';

const MAX_WAITING = 50;
const CACHE_BYTES = 16_000_000;

/** Turns SVG into PNG, one picture at a time, on a thread that starts when the first is asked for. */
@Injectable()
export class Painter implements OnApplicationShutdown {
  private readonly queue: FairQueue;
  /** Everyone who sees a link in a chat asks for the same picture. */
  private readonly painted = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
  });
  private waiting = 0;
  private thread: Worker | undefined;

  constructor(limits: RateLimits) {
    this.queue = new FairQueue(
      limits.quota('too-many-pictures', 10, 'pictures for one address waiting to be painted. Wait for an answer'),
    );
  }

  async paint(svg: string, address: string): Promise<Buffer> {
    const key = createHash('sha256').update(svg).digest('base64');
    const known = this.painted.get(key);
    if (known) return known;
    if (this.waiting >= MAX_WAITING) {
      const detail = `${MAX_WAITING} pictures are waiting to be painted. Try again, or ask for board.svg.`;
      throw new Problem(429, 'too-many-pictures', detail, { retryAfter: 5 });
    }
    const painting = this.queue.run('png', address, async () => {
      const png = this.painted.get(key) ?? (await this.onThread(svg));
      this.painted.set(key, png);
      return png;
    });
    this.waiting++;
    return painting.finally(() => this.waiting--);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.thread?.terminate();
  }

  private async onThread(svg: string): Promise<Buffer> {
    this.thread ??= new Worker(new URL(import.meta.resolve('./painter-thread.js')));
    this.thread.postMessage(svg);
    try {
      const [png] = (await once(this.thread, 'message')) as [Uint8Array];
      return Buffer.from(png);
    } catch (error) {
      // An error ends the thread.
      this.thread = undefined;
      throw error;
    }
  }
}
