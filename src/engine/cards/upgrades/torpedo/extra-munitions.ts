import { cardsInSlots, stock, upgrade, whenEquipped } from '../../vocabulary/index.js';

export const extraMunitions = upgrade('extramunitions', {
  shipPlaced: whenEquipped((context) =>
    stock(context, context.self, cardsInSlots(context.self, 'torpedo', 'missile', 'bomb'), 'ordnance'),
  ),
});
