import { type Slot, upgradeCard } from '../../../catalog/index.js';
import type { Ship, Upgrade } from '../../../core/index.js';
import { canInteract, rangeBetween, restoreUpgrade } from '../../../play/index.js';
import { chosenUpgrade, discardThis, may, roll, upgrade, upgradeChoices } from '../../vocabulary/index.js';

const SALVAGE: Slot[] = ['torpedo', 'missile', 'bomb', 'cannon', 'turret', 'mod'];

const salvageOn = ({ upgrades }: Ship): Upgrade[] =>
  upgrades.filter(({ xws, discarded }) => discarded && SALVAGE.includes(upgradeCard(xws).slot));

export const scavengerCrane = upgrade('scavengercrane', {
  anyShip: {
    shipRemoved: may({
      // A docked ship has no place on the table to measure to.
      when: ({ game, self, subject }) =>
        !subject.fixture && !subject.carrier && canInteract(game, self, subject) && rangeBetween(self, subject) <= 2,
      choices: ({ self }) => upgradeChoices(salvageOn(self), 'recover'),
      do: ({ self, choice }) => [
        restoreUpgrade({ ship: self.id, uid: chosenUpgrade(salvageOn(self), choice) }),
        roll(self),
      ],
      later: { wear: (context) => context.rolled.includes('blank') && discardThis(context) },
    }),
  },
});
