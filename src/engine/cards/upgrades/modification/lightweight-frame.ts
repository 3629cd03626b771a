import { rollDice } from '../../../play/index.js';
import { must, upgrade } from '../../vocabulary/index.js';

export const lightweightFrame = upgrade('lightweightframe', {
  afterDefenseRoll: must({
    when: ({ attack }) => attack.attackDice.length > attack.defenseDice.length,
    dice: () => ({ type: 'extra-dice', kind: 'defense', count: 1 }),
    do: ({ self }) => rollDice({ ship: self.id, kind: 'defense', count: 1, cause: 'attack' }),
  }),
});
