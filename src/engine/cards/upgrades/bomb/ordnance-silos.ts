import { bombCardsOn, stock, upgrade, whenEquipped } from '../../vocabulary/index.js';

export const ordnanceSilos = upgrade('ordnancesilos', {
  shipPlaced: whenEquipped((context) =>
    stock(context, context.self, bombCardsOn(context.game, context.self), 'ordnance', 3),
  ),
});
