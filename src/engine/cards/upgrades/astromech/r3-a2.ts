import { defenderInArc, may, receive, receiving, upgrade } from '../../vocabulary/index.js';

export const r3a2 = upgrade('r3a2', {
  attackBegins: may({
    when: defenderInArc,
    cost: receiving('stress'),
    do: ({ defender }) => receive(defender, 'stress'),
  }),
});
