import { upgrade } from '../../vocabulary/index.js';

export const st321 = upgrade('st321', { locksFromAfar: ({ self, event }) => event.target.side !== self.side });
