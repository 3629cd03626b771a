import { pilot } from '../../vocabulary/index.js';

export const captainKagi = pilot('captainkagi', { enemy: { mustLock: ({ self, event }) => event.target === self } });
