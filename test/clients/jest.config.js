import base from '../../jest.config.js';

// Apart from `npm test`, since these run compilers, and one needs a JDK.
export default {
  ...base.projects.find(({ displayName }) => displayName === 'e2e'),
  displayName: 'clients',
  rootDir: '../..',
  roots: ['<rootDir>/test/clients'],
  testRegex: '\\.spec\\.ts$',
  testTimeout: 600_000,
};
