import { countOf, resultsIn } from '../../../play/index.js';
import { defenderInAuxiliaryArc, must, pilot, plus, receive } from '../../vocabulary/index.js';

export const kathScarletImperial = pilot(
  'kathscarlet',
  {
    resultsCompared: must({
      when: ({ game, attack }) => countOf(resultsIn(game, 'attack'), 'crit') > attack.crits,
      do: ({ defender }) => receive(defender, 'stress'),
    }),
  },
  { faction: 'imperial' },
);

export const kathScarletScum = pilot(
  'kathscarlet',
  { attackDice: plus(1, defenderInAuxiliaryArc) },
  { faction: 'scum' },
);
