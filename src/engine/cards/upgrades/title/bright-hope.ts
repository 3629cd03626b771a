import { hugeTitle, plus } from '../../vocabulary/index.js';

export const brightHope = hugeTitle('brighthope', { reinforcement: plus(1, ({ event }) => event.end === 'fore') });
