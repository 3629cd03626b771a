export type Cancel = () => void;

/** The server's one source of time, so that whoever starts it can supply another. */
export abstract class Clock {
  /** Milliseconds since 1970. */
  abstract now(): number;

  /** Milliseconds on a scale that never jumps, for measuring a span. */
  abstract monotonic(): number;

  /** Acts once, later, without keeping the process alive. `act` must not throw or reject. */
  abstract after(ms: number, act: () => void | Promise<void>): Cancel;

  /** In ISO 8601. */
  timestamp(): string {
    return new Date(this.now()).toISOString();
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Runs a chore again and again, with a pause before each run. */
  repeat(pauseMs: number, chore: () => unknown, onError: (error: unknown) => void): Cancel {
    let stopped = false;
    const run = async (): Promise<void> => {
      try {
        await chore();
      } catch (error) {
        onError(error);
      }
      if (!stopped) cancel = this.after(pauseMs, run);
    };
    let cancel = this.after(pauseMs, run);
    return () => {
      stopped = true;
      cancel();
    };
  }
}

class SystemClock extends Clock {
  now(): number {
    return Date.now();
  }

  monotonic(): number {
    return performance.now();
  }

  after(ms: number, act: () => void | Promise<void>): Cancel {
    const timer = setTimeout(() => void act(), ms).unref();
    return () => clearTimeout(timer);
  }
}

export const systemClock: Clock = new SystemClock();
