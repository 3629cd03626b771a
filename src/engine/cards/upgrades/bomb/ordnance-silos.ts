import { bombCardsOn, placeSpareTokens, upgrade, whenEquipped } from '../../vocabulary/index.js';

export const ordnanceSilos = upgrade('ordnancesilos', {
  shipPlaced: whenEquipped((context) =>
    placeSpareTokens(context, context.self, bombCardsOn(context.game, context.self), 'ordnance', 3),
  ),
});
