import { atOnce, flag, isFlagged, must, pilot, receive } from '../../vocabulary/index.js';

export const viktorHel = pilot('viktorhel', {
  // By the end of the attack, results may have been added or canceled.
  afterDefenseRoll: atOnce({
    quiet: true,
    when: ({ attack }) => attack.defenseDice.length === 2,
    do: (context) => flag(context, context.self, 'exchange'),
  }),
  afterDefending: must({
    when: (context) => !isFlagged(context, context.self),
    do: ({ attacker }) => receive(attacker, 'stress'),
  }),
});
