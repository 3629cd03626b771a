import { hugeDamage, repair } from './vocabulary.js';

export const broadcastMalfunction = hugeDamage('broadcast-malfunction', {
  cannotAct: ({ event }) => event.name === 'jam',
  action: repair('hit'),
});
