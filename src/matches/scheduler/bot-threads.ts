import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Command } from '../../engine/index.js';
import { Clock } from '../../platform/index.js';
import type { BotTask } from './bot-thread.js';

const MOST_THREADS = 4;
/** The budget of work takes a small part of this. It is for a scenario whose own rules are very slow. */
const MAX_SECONDS = 30;

interface Lane {
  thread?: Worker;
  last: Promise<unknown>;
}

/** Has hard bots think on other threads, one fewer than there are cores. Each starts when it is first needed. */
@Injectable()
export class BotThreads implements OnApplicationShutdown {
  private readonly lanes = Array.from(
    { length: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)) },
    (): Lane => ({ last: Promise.resolve() }),
  );

  constructor(private readonly clock: Clock) {}

  /** A match keeps to one thread, which remembers the plan for its dials. It has one task waiting at a time. */
  think(matchId: string, task: BotTask): Promise<Command> {
    const lane = this.lanes[Number.parseInt(matchId.slice(-4), 16) % this.lanes.length] as Lane;
    const answer = lane.last.then(() => this.onThread(lane, task));
    lane.last = answer.catch(() => undefined);
    return answer;
  }

  async onApplicationShutdown(): Promise<void> {
    for (const { thread } of this.lanes) await thread?.terminate();
  }

  private async onThread(lane: Lane, task: BotTask): Promise<Command> {
    const thread = (lane.thread ??= new Worker(new URL(import.meta.resolve('./bot-thread.js'))));
    const overdue = new AbortController();
    const cancel = this.clock.after(MAX_SECONDS * 1000, () => overdue.abort());
    thread.postMessage(task);
    try {
      const [command] = (await once(thread, 'message', { signal: overdue.signal })) as [Command];
      return command;
    } catch (error) {
      lane.thread = undefined;
      await thread.terminate();
      throw error;
    } finally {
      cancel();
    }
  }
}
