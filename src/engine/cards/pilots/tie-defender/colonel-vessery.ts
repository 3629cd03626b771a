import { mayLockOn, pilot } from '../../vocabulary/index.js';

export const colonelVessery = pilot('colonelvessery', {
  afterAttackRoll: mayLockOn(({ defender }) => defender, {
    when: ({ game, defender }) => game.state.ships.some(({ locks }) => locks.includes(defender.id)),
  }),
});
