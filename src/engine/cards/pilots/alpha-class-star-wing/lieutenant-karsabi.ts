import { all, may, pilot, receiving, remove, tokenIs, unstressed } from '../../vocabulary/index.js';

export const lieutenantKarsabi = pilot('lieutenantkarsabi', {
  tokenGained: may({
    when: all(tokenIs('weapons-disabled'), unstressed),
    cost: receiving('stress'),
    do: ({ self }) => remove(self, 'weapons-disabled'),
  }),
});
