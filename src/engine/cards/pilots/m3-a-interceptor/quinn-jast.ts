import { upgradeCard } from '../../../catalog/index.js';
import type { Ship, Upgrade } from '../../../core/index.js';
import { restoreUpgrade } from '../../../play/index.js';
import { chosenUpgrade, isOrdnance, may, pilot, receiving, upgradeChoices } from '../../vocabulary/index.js';

const spentOrdnance = ({ upgrades }: Ship): Upgrade[] =>
  upgrades.filter(({ xws, discarded }) => discarded && isOrdnance(upgradeCard(xws).slot));

export const quinnJast = pilot('quinnjast', {
  startOfCombat: may({
    choices: ({ self }) => upgradeChoices(spentOrdnance(self), 'reload'),
    cost: receiving('weapons-disabled'),
    do: ({ self, choice }) => restoreUpgrade({ ship: self.id, uid: chosenUpgrade(spentOrdnance(self), choice) }),
  }),
});
