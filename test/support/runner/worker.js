import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { ModernFakeTimers } from '@jest/fake-timers';

const require = createRequire(import.meta.url);
const runWithCircus = require('jest-circus/runner').default;

let imports = 0;

/** What jest-circus asks of Jest's module loader, answered by Node's. */
const runtime = {
  // jest-circus keeps a file's tests and listeners in its module and in a global, so both are made anew for each file.
  requireInternalModule(path) {
    delete require.cache[path];
    delete globalThis[Symbol.for('EVENT_HANDLERS')];
    return require(path);
  },
  requireModule: require,
  setGlobalsForRuntime() {},
  enterTestCode() {},
  leaveTestCode() {},
  unstable_shouldLoadAsEsm: () => true,
  // The query has Node evaluate a set-up file again for each test file. What they import is evaluated once.
  unstable_importModule: (path) => import(`${pathToFileURL(path)}?${imports++}`),
};

Error.stackTraceLimit = 100;

export async function runFile(path, config, globalConfig) {
  const timers = (globalThis.jest = new ModernFakeTimers({ global: globalThis, config }));
  const start = Date.now();
  try {
    const result = await runWithCircus(globalConfig, config, { global: globalThis }, runtime, path);
    const end = Date.now();
    const slow = end - start > config.slowTestThreshold * 1000;
    return {
      ...result,
      perfStats: { ...result.perfStats, start, end, runtime: end - start, slow },
      skipped: result.testResults.length > 0 && result.testResults.length === result.numPendingTests,
      // These hold the values that a test compared, which may not survive being sent as JSON.
      testResults: result.testResults.map((test) => ({ ...test, failureDetails: [] })),
    };
  } finally {
    timers.useRealTimers();
  }
}
