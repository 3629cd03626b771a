import { add, attackingOrDefending, pilot, spending } from '../../vocabulary/index.js';

export const norraWexley = pilot(
  'norrawexley',
  attackingOrDefending(add('focus', { cost: spending('target-lock', 'modify-dice') })),
);
