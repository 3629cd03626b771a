import { all, atRange, change, upgrade, withSecondary } from '../../vocabulary/index.js';

export const ordnanceExperts = upgrade('ordnanceexperts', {
  friendly: {
    modifyAttack: change({
      limit: 'round',
      when: all(atRange(1, 3), withSecondary('torpedo', 'missile')),
      count: 1,
      of: 'blank',
      to: 'hit',
    }),
  },
});
