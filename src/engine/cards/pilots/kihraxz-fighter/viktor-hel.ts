import { must, pilot, receive } from '../../vocabulary/index.js';

export const viktorHel = pilot('viktorhel', {
  afterDefending: must({
    when: ({ attack }) => (attack.defenseDiceRolled ?? attack.defenseDice.length) !== 2,
    do: ({ attacker }) => receive(attacker, 'stress'),
  }),
});
