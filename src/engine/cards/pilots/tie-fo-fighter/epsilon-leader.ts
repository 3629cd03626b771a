import { Context, isStressed, type Ship } from '../../../core/index.js';
import { must, only, pilot, removeStressFrom, shipsAt } from '../../vocabulary/index.js';

const stressedFriends = (context: Context<unknown>): Ship[] => shipsAt(context, 'friendly', 1).filter(isStressed);

export const epsilonLeader = pilot('epsilonleader', {
  startOfCombat: must({
    when: (context) => stressedFriends(context).length > 0,
    impact: only.removes('stress', (context) => shipsAt(context, 'friendly', 1)),
    do: (context) => stressedFriends(context).map((ship) => removeStressFrom(context, ship)),
  }),
});
