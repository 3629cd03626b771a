import { mayLock, pilot, receiving, tokenIs } from '../../vocabulary/index.js';

export const dreaRenthal = pilot('drearenthal', {
  tokenSpent: mayLock({ when: tokenIs('target-lock'), cost: receiving('stress') }),
});
