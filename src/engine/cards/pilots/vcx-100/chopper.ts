import { enemiesTouching, must, pilot, receive } from '../../vocabulary/index.js';

export const chopper = pilot('chopper', {
  startOfCombat: must({
    when: (context) => enemiesTouching(context).length > 0,
    do: (context) => enemiesTouching(context).map((enemy) => receive(enemy, 'stress')),
  }),
});
