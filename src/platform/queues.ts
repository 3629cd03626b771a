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
