import { change, having, spending, upgrade } from '../../vocabulary/index.js';

export const hanSoloCrew = upgrade('hansolo', {
  modifyAttack: change({
    when: having('target-lock'),
    cost: spending('target-lock', 'modify-dice'),
    of: 'focus',
    to: 'hit',
  }),
});
