import { isStressed, offer, wording } from '../../../core/index.js';
import { askOwner, chooseShip, must, receive, shipsAt, upgrade } from '../../vocabulary/index.js';

export const kyloRensShuttle = upgrade('kylorensshuttle', {
  endOfCombat: must({
    choices: chooseShip('enemy', [1, 2], (ship) => !isStressed(ship)),
    do: (context) => {
      const { target } = context;
      const offers = shipsAt(context, 'enemy', 1, 2)
        .filter(({ seat }) => seat === target.seat)
        .map((ship) => offer(ship.id, ship.name, () => receive(ship, 'stress'), { target: ship.id }));
      return askOwner(
        target,
        wording('choose-ship-to-stress', 'choose the ship that receives a stress token'),
        offers,
        target.id,
      );
    },
  }),
});
