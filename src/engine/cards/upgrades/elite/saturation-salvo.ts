import { agilityOf } from '../../../play/index.js';
import {
  all,
  missed,
  must,
  rollDamageForEach,
  shipsAt,
  upgrade,
  weaponCost,
  withSecondary,
} from '../../vocabulary/index.js';

export const saturationSalvo = upgrade('saturationsalvo', {
  afterAttacking: must({
    when: all(missed, withSecondary('torpedo', 'missile')),
    do: (context) => {
      const { game, self, defender, event } = context;
      const caught = shipsAt(context, 'any', 1, 1, defender).filter(
        (ship) => agilityOf(game, ship) < weaponCost(self, event.weapon.id),
      );
      return rollDamageForEach(context, caught);
    },
  }),
});
