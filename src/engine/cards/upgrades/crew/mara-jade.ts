import { type Context, isStressed, type Ship } from '../../../core/index.js';
import { giveEach, must, shipsAt, upgrade } from '../../vocabulary/index.js';

const calmEnemies = (context: Context<unknown>): Ship[] =>
  shipsAt(context, 'enemy', 1).filter((ship) => !isStressed(ship));

export const maraJade = upgrade('marajade', {
  endOfCombat: must({
    when: (context) => calmEnemies(context).length > 0,
    do: (context) => giveEach(context, calmEnemies(context), 'stress'),
  }),
});
