import { Context, type Ship } from '../../../core/index.js';
import { partOf } from '../../../geometry/index.js';
import { rangeBetween, rollForDamage, shipsAround } from '../../../play/index.js';
import { discarding, may, upgrade } from '../../vocabulary/index.js';

function nearDefendingSection({ game, self, attack }: Context<unknown>): Ship[] {
  const section = partOf(self, attack.section ?? 'fore');
  return shipsAround(game, self).filter((ship) => rangeBetween(section, ship) === 1);
}

export const clusterBombs = upgrade('clusterbombs', {
  afterDefending: may({
    purpose: 'damage',
    when: (context) => nearDefendingSection(context).length > 0,
    choices: (context) => [{ id: '', affects: nearDefendingSection(context).map(({ id }) => id) }],
    cost: discarding(),
    do: (context) =>
      nearDefendingSection(context).map(({ id }) =>
        rollForDamage({ ship: id, dice: 2, counted: ['hit', 'crit'], cause: 'card', by: context.self.id }),
      ),
  }),
});
