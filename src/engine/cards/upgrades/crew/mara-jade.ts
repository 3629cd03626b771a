import { type Context, isStressed, type Ship } from '../../../core/index.js';
import { must, receive, shipsAt, upgrade } from '../../vocabulary/index.js';

const calmEnemies = (context: Context<unknown>): Ship[] =>
  shipsAt(context, 'enemy', 1).filter((ship) => !isStressed(ship));

export const maraJade = upgrade('marajade', {
  endOfCombat: must({
    when: (context) => calmEnemies(context).length > 0,
    do: (context) => calmEnemies(context).map((ship) => receive(ship, 'stress')),
  }),
});
