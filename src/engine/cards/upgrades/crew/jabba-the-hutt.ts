import { cardsInSlots, placeSpareTokens, squadShips, upgrade, whenEquipped } from '../../vocabulary/index.js';

export const jabbaTheHutt = upgrade('jabbathehutt', {
  shipPlaced: whenEquipped((context) =>
    squadShips(context, 'friendly').map((ship) =>
      placeSpareTokens(context, ship, cardsInSlots(ship, 'illicit'), 'illicit'),
    ),
  ),
});
