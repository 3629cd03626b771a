import { shipChoices, sizeOf } from '../../../play/index.js';
import {
  attackingOrDefending,
  change,
  flag,
  isFlagged,
  must,
  squadShips,
  successOn,
  upgrade,
} from '../../vocabulary/index.js';

const choosePrey = must({
  limit: 'game',
  choices: (context) => shipChoices(squadShips(context, 'enemy').filter((ship) => sizeOf(ship) !== 'huge')),
  do: (context) => flag(context, context.target, 'game'),
});

export const agentKallus = upgrade('agentkallus', {
  // `startOfCombat` is for a match that starts from a position in the Combat phase.
  startOfPlanning: choosePrey,
  startOfCombat: choosePrey,
  ...attackingOrDefending(
    change({ when: (context) => isFlagged(context, context.opponent), count: 1, of: 'focus', to: successOn }),
  ),
});
