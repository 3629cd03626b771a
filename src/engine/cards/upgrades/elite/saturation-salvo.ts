import { agilityOf, rollForDamage } from '../../../play/index.js';
import { all, missed, must, shipsAt, upgrade, weaponCost, withSecondary } from '../../vocabulary/index.js';

export const saturationSalvo = upgrade('saturationsalvo', {
  afterAttacking: must({
    when: all(missed, withSecondary('torpedo', 'missile')),
    do: (context) => {
      const { game, self, defender, event } = context;
      return shipsAt(context, 'any', 1, 1, defender)
        .filter((ship) => agilityOf(game, ship) < weaponCost(self, event.weapon.id))
        .map(({ id }) => rollForDamage({ ship: id, dice: 1, counted: ['hit', 'crit'], cause: 'card', by: self.id }));
    },
  }),
});
