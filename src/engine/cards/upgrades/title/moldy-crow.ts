import { upgrade } from '../../vocabulary/index.js';

export const moldyCrow = upgrade('moldycrow', { keepsToken: ({ event }) => event.token === 'focus' });
