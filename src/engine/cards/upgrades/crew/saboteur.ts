import {
  chooseShip,
  exposeDamageCard,
  faceDownCardsOn,
  may,
  roll,
  rolledDamage,
  upgrade,
} from '../../vocabulary/index.js';

export const saboteur = upgrade('saboteur', {
  action: may({
    choices: chooseShip('enemy', [1, 1], (ship) => faceDownCardsOn(ship).length > 0),
    do: ({ self }) => roll(self),
    later: { sabotage: (context) => rolledDamage(context) && exposeDamageCard(context, context.target) },
  }),
});
