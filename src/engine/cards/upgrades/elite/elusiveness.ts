import { receiving, reroll, unstressed, upgrade } from '../../vocabulary/index.js';

export const elusiveness = upgrade('elusiveness', {
  disruptAttack: reroll({ when: unstressed, cost: receiving('stress'), count: 1 }),
});
