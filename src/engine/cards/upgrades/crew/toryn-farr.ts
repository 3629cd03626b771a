import { removeLock } from '../../../play/index.js';
import { perShipForEnergy, shipsAt, stripFocusAndEvade, upgrade } from '../../vocabulary/index.js';

export const torynFarr = upgrade('torynfarr', {
  action: perShipForEnergy(
    (context) => shipsAt(context, 'enemy', 1, 2),
    (ship) => [stripFocusAndEvade(ship), ship.locks.map((target) => removeLock({ ship: ship.id, target }))],
  ),
});
