import { having, reroll, spending, upgrade } from '../../vocabulary/index.js';

export const r4b11 = upgrade('r4b11', {
  disruptDefense: reroll({ when: having('target-lock'), cost: spending('target-lock') }),
});
