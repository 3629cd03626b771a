import { energyOn } from '../../../play/index.js';
import { discardThis, may, placeOnThis, receive, shipsAt, suffer, upgrade } from '../../vocabulary/index.js';

export const ionizationReactor = upgrade('ionizationreactor', {
  useEnergy: may({
    purpose: 'damage',
    choices: (context) => [{ id: '', affects: shipsAt(context, 'other', 1).map(({ id }) => id) }],
    cost: {
      prices: ['energy', 'discard'],
      canPay: (context) => energyOn(context.upgrade) >= 5,
      pay: (context) => [placeOnThis(context, 'energy', -5), discardThis(context)],
    },
    do: (context) => shipsAt(context, 'other', 1).map((ship) => [suffer(context, ship), receive(ship, 'ion')]),
  }),
});
