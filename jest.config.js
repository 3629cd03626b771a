import { availableParallelism } from 'node:os';

const runner = '<rootDir>/test/support/runner/pool.js';

export default {
  // Only a test that hangs should reach it, however busy the machine.
  testTimeout: 180_000,
  // End-to-end tests spend much of their time waiting, so two workers pay even on two cores.
  maxWorkers: Math.min(8, Math.max(2, availableParallelism() - 1)),
  projects: [
    {
      displayName: 'unit',
      runner,
      transform: {},
      roots: ['<rootDir>/src', '<rootDir>/scripts'],
      testRegex: '\\.spec\\.ts$',
      testPathIgnorePatterns: ['\\.slow\\.spec\\.ts$'],
    },
    {
      displayName: 'e2e',
      runner,
      transform: {},
      roots: ['<rootDir>/test'],
      testRegex: '\\.e2e-spec\\.ts$',
      testPathIgnorePatterns: ['<rootDir>/test/slow/'],
      // Jest runs these only when a test of this project is run.
      globalSetup: '<rootDir>/test/support/global-setup.js',
      globalTeardown: '<rootDir>/test/support/global-teardown.js',
      setupFilesAfterEnv: ['<rootDir>/test/support/file-setup.ts'],
    },
  ],
};
