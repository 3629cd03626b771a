import { cardsInSlots, squadShips, stock, upgrade, whenEquipped } from '../../vocabulary/index.js';

export const jabbaTheHutt = upgrade('jabbathehutt', {
  shipPlaced: whenEquipped((context) =>
    squadShips(context, 'friendly').map((ship) => stock(context, ship, cardsInSlots(ship, 'illicit'), 'illicit')),
  ),
});
