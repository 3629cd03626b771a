import { reroll, spending, upgrade } from '../../vocabulary/index.js';

export const r7Astromech = upgrade('r7astromech', {
  disruptAttack: reroll({ limit: 'round', cost: spending('target-lock') }),
});
