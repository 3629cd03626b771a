import base from '../../jest.config.js';

// Apart from `npm test`, since these play many whole games, kill processes or flood the server.
const { projects, ...settings } = base;
export default {
  ...settings,
  ...projects.find(({ displayName }) => displayName === 'e2e'),
  displayName: 'slow',
  rootDir: '../..',
  roots: ['<rootDir>/test/slow', '<rootDir>/src'],
  testRegex: '\\.(e2e-spec|slow\\.spec)\\.ts$',
  testPathIgnorePatterns: [],
};
