import { setTimeout as sleep } from 'node:timers/promises';

/** The time limit of a test that starts processes or plays whole matches. Only one that hangs should ever reach it. */
export const LONG_TEST_MS = 180_000;

/**
 * Tries a check until it stops throwing, for work that is already under way. It gives up well within a test's time
 * limit, so that the failure shows the check's own error.
 */
export async function eventually<T>(check: () => T | Promise<T>, withinMs = 55_000): Promise<T> {
  const deadline = Date.now() + withinMs;
  // Most checks pass at once, and the rest should leave the processor to the server.
  for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, 100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pauseMs);
  }
}
