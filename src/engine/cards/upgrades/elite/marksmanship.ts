import { effect } from '../../../core/index.js';
import { changeDice, unlockedDice } from '../../../play/index.js';
import { change, may, upgrade } from '../../vocabulary/index.js';

const aiming = effect('marksmanship', {
  modifyAttack: change({
    count: 1,
    of: 'focus',
    to: 'crit',
    dice: () => ({ type: 'change', of: ['focus'], count: Infinity, to: 'hit', barsReroll: false }),
    later: {
      rest: ({ game, self }) =>
        changeDice({ by: self.id, pool: 'attack', dice: unlockedDice(game, 'attack', 'focus'), to: 'hit' }),
    },
  }),
});

export const marksmanship = upgrade('marksmanship', {
  uses: [aiming],
  action: may({
    purpose: 'improve-attack',
    do: ({ source, self }) => aiming({ source, target: self.id, until: 'round' }),
  }),
});
