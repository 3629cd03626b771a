import { reroll, stressPerDie, unstressed, upgrade } from '../../vocabulary/index.js';

export const zuckussCrew = upgrade('zuckuss', { disruptDefense: reroll({ when: unstressed, cost: stressPerDie() }) });
