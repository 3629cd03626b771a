import { Clock } from '../../src/platform/clock.js';

/** A clock that starts at the real time, and then moves only when it is told to. */
export class ManualClock extends Clock {
  private time = Date.now();
  private readonly timers = new Set<{ at: number; act: () => unknown }>();

  now() {
    return this.time;
  }

  monotonic() {
    return this.time;
  }

  after(ms: number, act: () => unknown) {
    const timer = { at: this.time + ms, act };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Jumps ahead, as a machine does that wakes from sleep: each timer that is due runs once, to its end. */
  async advance(ms: number) {
    this.time += ms;
    const due = [...this.timers].filter(({ at }) => at <= this.time).sort((a, b) => a.at - b.at);
    for (const timer of due) if (this.timers.delete(timer)) await timer.act();
  }
}
