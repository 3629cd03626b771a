import { cancelDice } from '../../../play/index.js';
import { all, defenderInArc, diceShowing, discarding, may, upgrade } from '../../vocabulary/index.js';

export const crackShot = upgrade('crackshot', {
  comparingAsAttacker: may({
    when: all(defenderInArc, (context) => diceShowing(context, 'defense', ['evade']).length > 0),
    cost: discarding(),
    do: (context) =>
      cancelDice({
        by: context.self.id,
        pool: 'defense',
        dice: diceShowing(context, 'defense', ['evade']).slice(0, 1),
      }),
  }),
});
