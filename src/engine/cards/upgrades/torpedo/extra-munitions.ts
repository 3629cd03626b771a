import { cardsInSlots, placeSpareTokens, upgrade, whenEquipped } from '../../vocabulary/index.js';

export const extraMunitions = upgrade('extramunitions', {
  shipPlaced: whenEquipped((context) =>
    placeSpareTokens(context, context.self, cardsInSlots(context.self, 'torpedo', 'missile', 'bomb'), 'ordnance'),
  ),
});
