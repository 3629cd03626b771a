import { may, pilot, receive, shipsAt } from '../../vocabulary/index.js';

export const guri = pilot('guri', {
  startOfCombat: may({
    when: (context) => shipsAt(context, 'enemy', 1).length > 0,
    do: ({ self }) => receive(self, 'focus'),
  }),
});
