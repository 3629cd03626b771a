import { effect } from '../../core/index.js';
import { changeDice, unlockedDice } from '../../play/index.js';
import { all, atOnce, attacking, condition, defending, removeThis } from '../vocabulary/index.js';

const setAside = effect('hit-set-aside', {
  uncancelable: (results, { attack }) => ({
    ...results,
    hits: results.hits + Number(attack.attackDice.some(({ result, locked }) => locked && result === 'hit')),
  }),
});

export const fanaticalDevotion = condition('fanaticaldevotion', {
  uses: [setAside],
  cannotSpend: all(defending, ({ event }) => event.token === 'focus'),
  tokenSpent: atOnce({
    when: all(
      attacking,
      ({ event }) => event.token === 'focus' && event.standard === true,
      ({ game }) => unlockedDice(game, 'attack', 'focus').length > 0,
    ),
    do: ({ game, self, source }) => [
      changeDice({
        by: self.id,
        pool: 'attack',
        dice: unlockedDice(game, 'attack', 'focus').slice(0, 1),
        to: 'hit',
        bar: 'locked',
      }),
      setAside({ source, target: self.id, until: 'exchange' }),
    ],
  }),
  duringEnd: atOnce({ quiet: true, do: removeThis }),
});
