import { effect, endEffect } from '../../../core/index.js';
import { addDice, canModify, countOf, resultsIn } from '../../../play/index.js';
import { atOnce, may, upgrade } from '../../vocabulary/index.js';

const guess = effect('threepios-guess', {
  diceRolled: atOnce({
    quiet: true,
    do: ({ game, self, event: { pool, count }, effect: { uid, data } }) => [
      countOf(resultsIn(game, pool).slice(-count), 'evade') === data &&
        addDice({ by: self.id, pool, results: ['evade'] }),
      endEffect({ uid }),
    ],
  }),
});

export const c3po = upgrade('c3po', {
  uses: [guess],
  beforeRoll: may({
    limit: 'round',
    when: ({ game, self, source, event }) =>
      event.kind === 'defense' && canModify(game, self, event.pool, 'add', source),
    choices: ({ event }) => [
      { id: '', label: 'guess the number of evades', input: { type: 'count', min: 0, max: event.count, default: 0 } },
    ],
    do: ({ source, self, amount }) => guess({ source, target: self.id, until: 'phase', data: amount }),
  }),
});
