import { Worker } from 'jest-worker';

const NODE_FLAGS = [
  `--import=${new URL('../../../scripts/typescript.js', import.meta.url).href}`,
  // The engine's tests make much short-lived garbage.
  '--max-semi-space-size=64',
  // Optimising the embedded database's WebAssembly takes longer than it saves in a test run.
  '--liftoff-only',
];

/**
 * A Jest runner whose workers keep their modules from one test file to the next. Jest's own gives each file a sandbox and
 * loads the whole engine into it, which takes far longer than a card's tests. jest-light-runner shares modules too, but
 * has no time limits, and runs the hooks of tests that `-t` leaves out.
 */
export default class SharedModulesRunner {
  constructor(globalConfig) {
    this.globalConfig = globalConfig;
  }

  async runTests(tests, watcher, onStart, onResult, onFailure) {
    const queue = [...tests];
    const takeTests = async () => {
      const worker = new Worker(new URL('worker.js', import.meta.url), {
        exposedMethods: ['runFile'],
        numWorkers: 1,
        maxRetries: 0,
        workerGracefulExitTimeout: 10_000,
        forkOptions: { execArgv: NODE_FLAGS },
      });
      worker.getStdout().pipe(process.stdout, { end: false });
      worker.getStderr().pipe(process.stderr, { end: false });
      while (queue.length > 0 && !watcher.isInterrupted()) {
        const test = queue.shift();
        await onStart(test);
        await worker.runFile(test.path, test.context.config, this.globalConfig).then(
          (result) => onResult(test, result),
          (error) => onFailure(test, error),
        );
      }
      const { forceExited } = await worker.end();
      if (forceExited) console.error('A test left a timer or a connection open.');
    };
    await Promise.all(Array.from({ length: Math.min(this.globalConfig.maxWorkers, tests.length) }, takeTests));
  }
}
