import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { getState, resetState } from 'jest-circus';

const require = createRequire(import.meta.url);
const runWithCircus = require('jest-circus/runner').default;

let imports = 0;

/** What jest-circus asks of Jest's module loader, answered by Node's. */
const runtime = {
  requireInternalModule: require,
  requireModule: require,
  setGlobalsForRuntime() {},
  enterTestCode() {},
  leaveTestCode() {},
  unstable_shouldLoadAsEsm: () => true,
  // The query has Node evaluate a set-up file again for each test file. What they import is evaluated once.
  unstable_importModule: (path) => import(`${pathToFileURL(path)}?${imports++}`),
};

// jest-circus counts on the end of a sandbox to drop a file's tests and listeners. Its runner is bundled with a state of
// its own, which only a listener can reach.
const listeners = globalThis[Symbol.for('EVENT_HANDLERS')];
const lastingListeners = listeners.length;
let circusState = {};
const environment = { global: globalThis, handleTestEvent: (_, state) => void (circusState = state) };

function forgetFile() {
  listeners.length = lastingListeners;
  resetState();
  Object.assign(circusState, getState());
}

Error.stackTraceLimit = 100;

export async function runFile(path, config, globalConfig) {
  const start = Date.now();
  try {
    const result = await runWithCircus(globalConfig, config, environment, runtime, path);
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
    forgetFile();
  }
}
