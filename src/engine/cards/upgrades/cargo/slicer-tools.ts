import { isStressed } from '../../../core/index.js';
import { perShipForEnergy, shipsAt, suffer, upgrade } from '../../vocabulary/index.js';

export const slicerTools = upgrade('slicertools', {
  action: perShipForEnergy(
    (context) => shipsAt(context, 'other', 1, 3).filter(isStressed),
    (ship, context) => suffer(context, ship),
  ),
});
