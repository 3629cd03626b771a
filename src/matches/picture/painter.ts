import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Clock, FairQueue, Problem, RateLimits } from '../../platform/index.js';

const MAX_WAITING = 50;
const MAX_SECONDS = 10;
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

  constructor(
    limits: RateLimits,
    private readonly clock: Clock,
  ) {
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
    const thread = (this.thread ??= new Worker(new URL(import.meta.resolve('./painter-thread.js'))));
    const overdue = new AbortController();
    const cancel = this.clock.after(MAX_SECONDS * 1000, () => overdue.abort());
    thread.postMessage(svg);
    try {
      const [png] = (await once(thread, 'message', { signal: overdue.signal })) as [Uint8Array];
      return Buffer.from(png);
    } catch (error) {
      this.thread = undefined;
      await thread.terminate();
      if (!overdue.signal.aborted) throw error;
      const detail = `The picture was not painted within ${MAX_SECONDS} seconds. Ask for board.svg.`;
      throw new Problem(422, 'picture-too-complex', detail);
    } finally {
      cancel();
    }
  }
}
