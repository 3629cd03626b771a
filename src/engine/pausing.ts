/** Runs work that pauses now and then, without the pauses. */
export function withoutPauses<T>(work: Iterator<void, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
