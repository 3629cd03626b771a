import { all, atRange, pilot, tokenIs } from '../../vocabulary/index.js';

export const carnorJax = pilot('carnorjax', {
  enemy: {
    cannotAct: all(({ event }) => event.name === 'focus' || event.name === 'evade', atRange(1)),
    cannotSpend: all(tokenIs('focus', 'evade'), atRange(1)),
  },
});
